// The last step of every language's build: it decides which of the common words a board requires.
import { type Language, SHORTEST_TARGET } from '../../src/engine/words/languages.ts';
import { readEdits } from './files.ts';

/** Every accepted word is in exactly one of these lists. Each list is sorted. */
export interface Lists {
  targets: string[];
  /** The common words that are not targets. They score as bonus words. */
  minor: string[];
  bonus: string[];
}

/** `inflected` holds the forms that are never targets, such as plurals. */
export function sortIntoLists(
  language: Language,
  accepted: string[],
  common: ReadonlySet<string>,
  inflected: ReadonlySet<string>,
): Lists {
  const listedAsMinor = readEdits(language, 'minor');
  const isMinor = (word: string) => word.length < SHORTEST_TARGET || inflected.has(word) || listedAsMinor.has(word);
  const words = accepted.toSorted();
  return {
    targets: words.filter((word) => common.has(word) && !isMinor(word)),
    minor: words.filter((word) => common.has(word) && isMinor(word)),
    bonus: words.filter((word) => !common.has(word)),
  };
}
