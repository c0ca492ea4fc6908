// An accent pattern is the end of a word from its first accent on, with a dot for each plain letter: "É.É..." for RÉPÉTER.
// Thousands of words share a pattern, so the lexicon stores only the pattern's number.

const tilesFor = (pattern: string): number => withoutLigatures(pattern).length;

/** The pattern of an upper-case word. It is empty if the word has no accent. */
export const accentPattern = (spelled: string): string => spelled.replace(/^[A-Z]+/, '').replace(/[A-Z]/g, '.');

export function withAccents(tiles: string, pattern: string): string {
  const plainAt = (index: number) => tiles.charAt(tiles.length - tilesFor(pattern.slice(index)));
  return tiles.slice(0, tiles.length - tilesFor(pattern)) + pattern.replace(/\./g, (_, index) => plainAt(index));
}

/** Writes Œ and Æ as two letters, so that a word has one letter for each tile. */
export const withoutLigatures = (spelled: string): string => spelled.replaceAll('Œ', 'OE').replaceAll('Æ', 'AE');
