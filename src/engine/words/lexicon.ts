// Each language's words, as `scripts/pack-words.ts` packs them. A file is read when it is first needed.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Language } from './languages.ts';
import { markAt, nodeOf, type Trie } from './trie.ts';

/** A minor word is common, but is no target: it has three letters, or it is a plural or a conjugation. */
export type WordKind = 'target' | 'minor' | 'bonus' | 'blocked';

/** How the packed tries mark their words. An `echo` is a target that is another target plus -ED or -ING. */
export const MARKS = { bonus: 1, minor: 2, target: 3, echo: 4, blocked: 5, name: 6, unfit: 7 } as const;

const KINDS = [undefined, 'bonus', 'minor', 'target', 'target', 'blocked'] as const;

/** Every accepted word and every blocked word. */
export const lexicon = packedFile('lexicon');

/** The targets and the blocked words. This is much smaller than the lexicon, so the designer searches it instead. */
export const coreLexicon = packedFile('core');

/** The words, of this language or English, that must not appear along a row or a column of a designed board. */
export const unfitWords = packedFile('unfit');

export const names = packedFile('names');

/** The kind of a word, in upper or lower case. Returns undefined if the word is not in the lists. */
export function kindOf(word: string, language: Language): WordKind | undefined {
  const node = nodeOf(lexicon(language), word);
  return node === undefined ? undefined : kindAt(lexicon(language), node);
}

export function kindAt(trie: Trie, node: number): WordKind | undefined {
  return KINDS[markAt(trie, node)];
}

/** Whether a word that is in no list is known as a name, like APRIL or LONDON. */
export function isName(word: string, language: Language): boolean {
  const node = nodeOf(names(language), word);
  return node !== undefined && markAt(names(language), node) === MARKS.name;
}

export const readDataFile = (language: Language, name: string): Buffer =>
  readFileSync(createRequire(import.meta.url).resolve(`#data/${language}/${name}`));

function packedFile(name: string): (language: Language) => Int32Array {
  return oncePerLanguage((language) => {
    const bytes = readDataFile(language, `${name}.bin`);
    return new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length / Int32Array.BYTES_PER_ELEMENT);
  });
}

export function oncePerLanguage<T>(load: (language: Language) => T): (language: Language) => T {
  const loaded: Partial<Record<Language, T>> = {};
  return (language) => (loaded[language] ??= load(language));
}
