import { readEdits, readLines, toListed } from '../../scripts/words/files.ts';
import type { Language } from '../../src/engine/words/languages.ts';

/** A language's committed word lists, as tiles. */
export function listsOf(language: Language) {
  const read = (name: string) => new Set(readLines(`${language}/${name}.txt`).map((word) => toListed(word, language)));
  const targets = read('targets');
  const minor = read('minor');
  const bonus = read('bonus');
  const names = read('names');
  const blocked = readEdits(language, 'blocked');

  function kindOf(word: string) {
    if (targets.has(word)) return 'target';
    if (minor.has(word)) return 'minor';
    if (bonus.has(word)) return 'bonus';
    if (blocked.has(word)) return 'blocked';
    return names.has(word) ? 'name' : 'refused';
  }

  /** The words in a file of edits that ended up as none of these kinds. */
  const against = (edits: string, kinds: string[]) =>
    [...readEdits(language, edits)].filter((word) => !kinds.includes(kindOf(word)));

  return { targets, minor, bonus, names, blocked, kindOf, against };
}
