// Reads the theme files in `data/LANGUAGE/themes/`. docs/themes.md describes their format.
import { readdirSync, readFileSync } from 'node:fs';
import type { Language } from '../../src/engine/words/languages.ts';
import type { WrittenTheme } from '../../src/engine/words/themes.ts';
import { type CluedWord, parseClue } from './clues.ts';

const THEME = /^title\s?:(.+)\nlink\s?:(.+)\nkeystones\s?:\n((?:-.*\n)+)words\s?:\n((?:-.*\n)+)$/i;

export interface CluedTheme extends WrittenTheme {
  /** The keystones and then the words. */
  entries: CluedWord[];
}

export function parseThemes(text: string, language: Language, file: string): CluedTheme[] {
  const lines = text.split(/\r?\n/).map((line) => line.trim());
  const paragraphs = lines.join('\n').trim().split(/\n\n+/);
  const entriesIn = (list: string) => (list.match(/(?<=^-).*/gm) ?? []).map((line) => parseClue(line, language, file));
  return paragraphs.map((paragraph) => {
    const [, title, link, keystoneList, wordList] = THEME.exec(`${paragraph.normalize()}\n`) ?? [];
    if (!title || !link || !keystoneList || !wordList) {
      const [firstLine] = paragraph.split('\n');
      throw new Error(
        `${file}: the theme that starts "${firstLine}" needs a title, a link, keystones and words, as docs/themes.md shows.`,
      );
    }
    const [keystones, words] = [entriesIn(keystoneList), entriesIn(wordList)];
    return {
      title: title.trim(),
      link: link.trim(),
      keystones: keystones.map(({ tiles }) => tiles),
      words: words.map(({ tiles }) => tiles),
      entries: [...keystones, ...words],
    };
  });
}

/** Every theme of a language, with the path of its file. */
export function readThemes(language: Language): (CluedTheme & { file: string })[] {
  const folder = `data/${language}/themes`;
  const locate = (path: string) => new URL(`../../${path}`, import.meta.url);
  const names = readdirSync(locate(folder)).filter((name) => name.endsWith('.txt'));
  return names.sort().flatMap((name) => {
    const file = `${folder}/${name}`;
    return parseThemes(readFileSync(locate(file), 'utf8'), language, file).map((theme) => ({ ...theme, file }));
  });
}
