import { readFileSync } from 'node:fs';

const root = new URL('../../', import.meta.url);

export const dataFile = (name: string): URL => new URL(`data/${name}`, root);

export const readPackageFile = (path: string): string => readFileSync(new URL(`node_modules/${path}`, root), 'utf8');

export const readLines = (name: string): string[] => readFileSync(dataFile(name), 'utf8').split('\n').filter(Boolean);

export const isWord = (text: string): boolean => /^[a-z]{3,16}$/.test(text);

/** A mistyped entry would match nothing and so do nothing, which for the blocked list must not pass silently. */
export function readEdits(name: string): Set<string> {
  const words = readLines(`edits/${name}.txt`);
  const bad = words.find((word) => !isWord(word));
  if (bad !== undefined) throw new Error(`data/edits/${name}.txt: "${bad}" is not 3 to 16 lower-case letters`);
  return new Set(words);
}
