// Builds `unfit.txt`: the words that must not read along a row or a column of a designed board.
import { SIZES } from '../../src/engine/designer/rules.ts';
import type { Language } from '../../src/engine/words/languages.ts';
import { isWord, readEdits } from './files.ts';

/** A longer word cannot fit in a row. */
const LARGEST_SIZE = Math.max(...Object.keys(SIZES).map(Number));

/** An accepted word and its headword, both spelled as the lists spell them. */
interface Inflected {
  form: string;
  base: string;
}

/**
 * The blocked, never-target and never-straight words, and their inflected forms. A form that is a target is left out,
 * because the edit lists have judged it to be an everyday word.
 */
export function listUnfit(language: Language, inflected: Inflected[], targets: ReadonlySet<string>): string[] {
  const listed = new Set(
    ['blocked', 'never-target', 'never-straight'].flatMap((name) => [...readEdits(language, name)]),
  );
  const forms = inflected.filter(({ form, base }) => listed.has(base) && !targets.has(form)).map(({ form }) => form);
  return [...new Set([...listed, ...forms])]
    .filter((word) => word.length <= LARGEST_SIZE && isWord(word, language))
    .sort();
}
