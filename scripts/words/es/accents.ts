// Puts accents on the words that only the source without accents has.

import { toListed } from '../files.ts';
import { withoutStress } from './stress.ts';

const reversed = (word: string): string => [...word].reverse().join('');

function sharedLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/**
 * Spells those of the `words` that the dictionary lacks. A word takes the first of the `likely` spellings that has its
 * tiles, and is otherwise spelled by analogy with the dictionary.
 */
export function addAccents(words: string[], dictionary: string[], likely: string[]): string[] {
  const lowerCase = dictionary.filter((text) => text === text.toLowerCase());
  const unspelled = new Set(words);
  for (const text of lowerCase) unspelled.delete(toListed(text, 'es'));
  const found = likely.filter((text) => unspelled.delete(withoutStress(text).replace('ü', 'u')));
  return [...found, ...spellByAnalogy([...unspelled], lowerCase)];
}

/**
 * A Spanish word's ending usually decides its accent. So each word copies the accents of the longest ending that
 * it shares with a word whose spelling is known: "aaronica" follows "macarrónica".
 */
function spellByAnalogy(words: string[], known: string[]): string[] {
  const models = new Map<string, string>();
  for (const word of known) {
    const tiles = toListed(word, 'es');
    // Of "canto" and "cantó", the spelling with no accent is the safer model.
    if (word === tiles || !models.has(reversed(tiles))) models.set(reversed(tiles), word);
  }
  const endings = [...models.keys()].sort();
  let next = 0;
  return words
    .map(reversed)
    .sort()
    .map((ending) => {
      while ((endings[next] ?? ending) < ending) next++;
      const [before = '', after = ''] = [endings[next - 1], endings[next]];
      const nearest = sharedLength(ending, before) >= sharedLength(ending, after) ? before : after;
      const shared = sharedLength(ending, nearest);
      const model = models.get(nearest) ?? '';
      return reversed(ending.slice(shared)) + model.slice(model.length - shared);
    });
}
