// Spanish's regular forms. They are too many to commit, so `data/es/bases.txt` lists the words that they are made from.
import { type Verb, verbForms } from './pronouns.ts';
import { adverbs, diminutives, superlatives } from './suffixes.ts';

/** A word class, and then a noun, an adjective or the forms of a `Verb`. */
type Base = ['noun' | 'adjective', string] | ['verb', ...Verb];

/** The forms of a line of `bases.txt`, with their accents. Some are too long for a board. */
export function regularForms(line: string): string[] {
  const [wordClass, ...words] = line.split(' ') as Base;
  if (wordClass === 'verb') return verbForms(words as Verb);
  const [word] = words;
  return wordClass === 'noun' ? diminutives(word) : [...diminutives(word), ...superlatives(word), ...adverbs(word)];
}
