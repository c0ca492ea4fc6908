// Packs each language's word lists and themes into the files that ship, so that starting the game only reads one.
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { isTiles, LANGUAGES, type Language } from '../src/engine/words/languages.ts';
import { MARKS } from '../src/engine/words/lexicon.ts';
import { packTrie } from '../src/engine/words/trie.ts';
import { readThemes } from './words/themes.ts';

const dataFile = (language: Language, name: string) => new URL(`../data/${language}/${name}`, import.meta.url);

function readList(language: Language, name: string): string[] {
  const lines = readFileSync(dataFile(language, name), 'utf8').toUpperCase().split(/\r?\n/);
  const words = lines.filter((line) => line !== '' && !line.startsWith('#'));
  const stray = words.find((word) => word.length < 3 || !isTiles(word, language));
  if (stray) {
    throw new Error(`data/${language}/${name} has the line "${stray}". Give one word of three tiles or more a line.`);
  }
  return words;
}

/** Renaming is atomic, so a running game or test never reads half a file. */
function write(language: Language, name: string, content: Int32Array | string): void {
  const draft = dataFile(language, `${process.pid}.${name}`);
  writeFileSync(draft, content);
  renameSync(draft, dataFile(language, name));
}

/** Whether a word is a target plus -ED or -ING, as FILED, FILING and STOPPED are. */
function isEcho(word: string, targets: Set<string>): boolean {
  const stem = word.replace(/(ED|ING)$/, '');
  return stem !== word && [stem, `${stem}E`, stem.replace(/(.)\1$/, '$1')].some((base) => targets.has(base));
}

/** Every way to spell a word when N and Ñ stand for each other. Readers see PENIS in PEÑIS, and COÑO in CONO. */
function withEitherN(word: string): string[] {
  const at = word.search(/[NÑ]/);
  if (at < 0) return [word];
  return withEitherN(word.slice(at + 1)).flatMap((rest) => ['N', 'Ñ'].map((n) => word.slice(0, at) + n + rest));
}

/** English words are packed for every language, so that no channel has to load a second language's files. */
function unfitSpellings(language: Language): string[] {
  const words = [...readList(language, 'unfit.txt'), ...readList('en', 'unfit.txt')];
  return words.flatMap(withEitherN).filter((word) => isTiles(word, language));
}

function pack(language: Language): void {
  const marked = (name: string, mark: number) => readList(language, name).map((word) => [word, mark] as const);
  const targets = new Set(readList(language, 'targets.txt'));
  const markedTargets = [...targets].map((word) => [word, isEcho(word, targets) ? MARKS.echo : MARKS.target] as const);
  // A word in several lists takes its last mark, so blocking always wins.
  const core = [...markedTargets, ...marked('edits/blocked.txt', MARKS.blocked)];
  const others = [...marked('bonus.txt', MARKS.bonus), ...marked('minor.txt', MARKS.minor)];
  write(language, 'core.bin', packTrie(new Map(core)));
  write(language, 'lexicon.bin', packTrie(new Map([...others, ...core])));
  write(language, 'names.bin', packTrie(new Map(marked('names.txt', MARKS.name))));
  write(language, 'unfit.bin', packTrie(new Map(unfitSpellings(language).map((word) => [word, MARKS.unfit]))));
  write(language, 'themes.json', JSON.stringify(readThemes(language).map(({ file: _, ...theme }) => theme)));
}

// Naming languages packs those alone.
const named = process.argv.slice(2);
for (const language of LANGUAGES) if (named.length === 0 || named.includes(language)) pack(language);
