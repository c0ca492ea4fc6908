// Tiles have no accents, but a word is shown as it is spelled.
import { withAccents, withoutLigatures } from './accents.ts';
import { type Language, toTiles } from './languages.ts';
import { lexicon, names, oncePerLanguage, readDataFile } from './lexicon.ts';
import { accentsAt, markAt, nodeOf } from './trie.ts';

const accentPatterns = oncePerLanguage((language): string[] =>
  JSON.parse(readDataFile(language, 'accents.json').toString()),
);

/** Spells an upper-case word or name: CANCIÓN for CANCION. A word that is in no list comes back as it is. */
export function spell(tiles: string, language: Language): string {
  if (language === 'en') return tiles;
  for (const list of [lexicon, names]) {
    const trie = list(language);
    const node = nodeOf(trie, tiles);
    if (node === undefined || markAt(trie, node) === 0) continue;
    return withAccents(tiles, accentPatterns(language)[accentsAt(trie, node)] ?? '');
  }
  return tiles;
}

/**
 * Spells an upper-case word that was typed with any of its accents: THÉÂTRE for THÉATRE. A word whose accents make it
 * another word comes back as it is: MAÏS is not MAIS, and CÔTE is not CÔTÉ.
 */
export function respell(typed: string, language: Language): string {
  const tiles = toTiles(typed, language);
  const known = spell(tiles, language);
  if (typed === tiles) return known;
  const letters = [...withoutLigatures(known)];
  // An accent on the last letter changes how a word sounds, so a typist who leaves that accent out means to.
  const agrees = (letter: string, at: number) =>
    letter === letters[at] || (letter === tiles[at] && at < tiles.length - 1);
  return [...withoutLigatures(typed)].every(agrees) ? known : typed;
}
