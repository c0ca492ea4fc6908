// Tiles have no accents, but a word is shown as it is spelled.
import { withAccents } from './accents.ts';
import type { Language } from './languages.ts';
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
