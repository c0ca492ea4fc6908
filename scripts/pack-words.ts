// Packs each language's word lists, themes and clues into the files that ship, so that the game only has to read them.
import { renameSync, writeFileSync } from 'node:fs';
import { clueKey } from '../src/engine/words/definitions.ts';
import { LANGUAGES, type Language } from '../src/engine/words/languages.ts';
import { spell } from '../src/engine/words/spelling.ts';
import type { WrittenTheme } from '../src/engine/words/themes.ts';
import { readClues } from './words/clues.ts';
import { dataFile, toText } from './words/files.ts';
import { packLists } from './words/pack-lists.ts';
import { type CluedTheme, readThemes } from './words/themes.ts';

/** Renaming is atomic, so a running game or test never reads half a file. */
function write(language: Language, name: string, content: Int32Array | string): void {
  const draft = dataFile(`${language}/${process.pid}.${name}`);
  writeFileSync(draft, content);
  renameSync(draft, dataFile(`${language}/${name}`));
}

/** This reads the lexicon, so the lists must be packed first. */
function withoutClues({ title, link, keystones, words, entries }: CluedTheme, language: Language): WrittenTheme {
  const differing = entries.filter(({ tiles, spelled }) => spell(tiles, language) !== spelled);
  const spellings = Object.fromEntries(differing.map(({ tiles, spelled }) => [tiles, spelled]));
  return { title, link, keystones, words, spellings: differing.length > 0 ? spellings : undefined };
}

function clueTable(themes: CluedTheme[], language: Language): string {
  const clues = [{ title: undefined, entries: readClues(language) }, ...themes];
  const lines = clues.flatMap(({ title, entries }) =>
    entries.map(({ tiles, clue }) => `${clueKey(tiles, title)}\t${clue}`),
  );
  return toText(lines.sort());
}

function pack(language: Language): void {
  for (const [name, content] of Object.entries(packLists(language))) write(language, name, content);
  const themes = readThemes(language);
  write(language, 'themes.json', JSON.stringify(themes.map((theme) => withoutClues(theme, language))));
  write(language, 'clues.tsv', clueTable(themes, language));
}

// Naming languages packs those alone.
const named = process.argv.slice(2);
for (const language of LANGUAGES) if (named.length === 0 || named.includes(language)) pack(language);
