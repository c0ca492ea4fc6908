// The rules that every written clue keeps. docs/clues.md describes them.

import { fold, type Language, toTiles } from '../../src/engine/words/languages.ts';
import { oncePerLanguage } from '../../src/engine/words/lexicon.ts';
import { readEdits } from './files.ts';

const LONGEST_CLUE = 90;

/** The endings of a word's close relatives, in any of the languages. */
const ENDING = '(?:[AEIOY]?S?|[AEI]R|ING|ED|[AI]D[AO]|ANT)';
const WORD_AND_ENDING = new RegExp(`^(.{3,}?)${ENDING}$`);

const blockedWords = oncePerLanguage((language) => readEdits(language, 'blocked'));

/** Whether a word of a clue holds the answer, is a part of it, or has its stem. Both are in upper case, without accents. */
function isRelated(word: string, answer: string): boolean {
  const sharedStart = answer.slice(0, answer.length > 5 ? 5 : 4);
  const isPart = word.length >= 4 && (answer.startsWith(word) || answer.endsWith(word));
  const hasSameStem = WORD_AND_ENDING.exec(word)?.[1] === (WORD_AND_ENDING.exec(answer)?.[1] ?? answer);
  return word.includes(answer) || word.startsWith(sharedStart) || isPart || hasSameStem;
}

/** What is wrong with a clue for a word. Undefined if nothing is. */
export function faultOfClue(answer: string, clue: string, language: Language): string | undefined {
  if (clue === '' || clue.length > LONGEST_CLUE) return `must have 1 to ${LONGEST_CLUE} characters`;
  if (/[_\t]|\.$/.test(clue)) return 'must be plain words, with no blank to fill and no final stop';
  const words = clue.normalize().match(/\p{L}+/gu) ?? [];
  const related = words.find((word) => isRelated(fold(word), fold(answer)));
  if (related) return `holds "${related}", which is too like the answer`;
  const rude = words.find((word) => blockedWords(language).has(toTiles(word, language).toLowerCase()));
  return rude && `holds the blocked word "${rude}"`;
}
