// Each language's words, as `scripts/pack-words.ts` packs them. A file is read when it is first needed.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Language } from './languages.ts';
import { markAt, nodeOf, type Trie, wordsMarked } from './trie.ts';

export type WordKind = 'target' | 'bonus' | 'blocked';

/** How the packed tries mark their words. `keystone` is a target that a board may be built around. */
export const MARKS = { bonus: 1, target: 2, keystone: 3, blocked: 4, name: 5, unfit: 6 } as const;

const KINDS = [undefined, 'bonus', 'target', 'target', 'blocked'] as const;

/** Every target, bonus word and blocked word. */
export const lexicon = packedFile('lexicon');

/** The lexicon without its bonus words. It is much smaller, and is all that the design rules need. */
export const coreLexicon = packedFile('core');

/** Letter bits to draw from at random. Each is listed about as often as its letter occurs in short targets. */
export const letterBag = packedFile('letters');

/** The words, of this language or English, that must not appear along a row or a column of a designed board. */
export const unfitWords = packedFile('unfit');

const names = packedFile('names');

export const keystones = oncePerLanguage((language): readonly string[] =>
  wordsMarked(coreLexicon(language), MARKS.keystone),
);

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

function packedFile(name: string): (language: Language) => Int32Array {
  return oncePerLanguage((language) => {
    const bytes = readFileSync(createRequire(import.meta.url).resolve(`#data/${language}/${name}.bin`));
    return new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length / Int32Array.BYTES_PER_ELEMENT);
  });
}

function oncePerLanguage<T>(load: (language: Language) => T): (language: Language) => T {
  const loaded: Partial<Record<Language, T>> = {};
  return (language) => (loaded[language] ??= load(language));
}
