// Reads the theme files in `data/LANGUAGE/themes/`. docs/themes.md describes their format.
import { readdirSync, readFileSync } from 'node:fs';
import { type Language, toTiles } from '../../src/engine/words/languages.ts';
import type { WrittenTheme } from '../../src/engine/words/themes.ts';

const FIELDS = ['title', 'link', 'keystones', 'words'] as const;
const THEME = new RegExp(`^${FIELDS.map((field) => `${field} ?:(.+)`).join('\n')}$`, 'i');

export function parseThemes(text: string, language: Language, file: string): WrittenTheme[] {
  const lines = text.split(/\r?\n/).map((line) => line.trim());
  const paragraphs = lines.join('\n').trim().split(/\n\n+/);
  const wordsIn = (list = '') => toTiles(list, language).match(/[^\s,;]+/g) ?? [];
  return paragraphs.map((paragraph) => {
    const [, title, link, keystones, words] = THEME.exec(paragraph.normalize()) ?? [];
    if (title && link) {
      return { title: title.trim(), link: link.trim(), keystones: wordsIn(keystones), words: wordsIn(words) };
    }
    const [firstLine] = paragraph.split('\n');
    throw new Error(`${file}: the theme that starts "${firstLine}" needs these four lines: ${FIELDS.join(', ')}.`);
  });
}

/** Every theme of a language, with the path of its file. */
export function readThemes(language: Language): (WrittenTheme & { file: string })[] {
  const folder = `data/${language}/themes`;
  const locate = (path: string) => new URL(`../../${path}`, import.meta.url);
  const names = readdirSync(locate(folder)).filter((name) => name.endsWith('.txt'));
  return names.sort().flatMap((name) => {
    const file = `${folder}/${name}`;
    return parseThemes(readFileSync(locate(file), 'utf8'), language, file).map((theme) => ({ ...theme, file }));
  });
}
