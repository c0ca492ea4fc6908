// Packs the word lists into the tries that ship, so that starting the game only reads a file.
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { MARKS } from '../src/words/lexicon.ts';
import { packTrie } from '../src/words/trie.ts';

const data = new URL('../data/', import.meta.url);

function readList(name: string, mark: number): [word: string, mark: number][] {
  const lines = readFileSync(new URL(name, data), 'utf8').toUpperCase().split(/\r?\n/);
  const words = lines.filter((line) => line !== '' && !line.startsWith('#'));
  const stray = words.find((word) => !/^[A-Z]{3,}$/.test(word));
  if (stray) throw new Error(`data/${name} has the line "${stray}". Give one word of three letters or more a line.`);
  return words.map((word) => [word, mark]);
}

/** Renaming is atomic, so a running game or test never reads half a file. */
function writeTrie(name: string, marks: [word: string, mark: number][]): void {
  const draft = new URL(`${process.pid}.${name}`, data);
  writeFileSync(draft, packTrie(new Map(marks)));
  renameSync(draft, new URL(name, data));
}

// A word in several lists takes its last mark, so blocking always wins.
const core = [
  ...readList('targets.txt', MARKS.target),
  ...readList('keystones.txt', MARKS.keystone),
  ...readList('edits/blocked.txt', MARKS.blocked),
];
writeTrie('core.bin', core);
writeTrie('lexicon.bin', [...readList('bonus.txt', MARKS.bonus), ...core]);
