// Each language's themes, as `scripts/pack-words.ts` packs them from `data/LANGUAGE/themes/`.
import type { Language } from './languages.ts';
import { oncePerLanguage, readDataFile } from './lexicon.ts';

/** A theme as it is written. A board holds one of its keystones and a few of its words, all spelled as tiles. */
export interface WrittenTheme {
  /** The riddle that players see. No two themes of a language share a title. */
  title: string;
  /** The riddle's answer: what links the words. */
  link: string;
  keystones: string[];
  words: string[];
  /** The words that the theme spells differently from the lexicon: PÂTE in a bakery, though PÂTÉ shares its tiles. */
  spellings?: Record<string, string>;
}

export const themes = oncePerLanguage((language): readonly WrittenTheme[] =>
  JSON.parse(readDataFile(language, 'themes.json').toString()),
);

/** Undefined for a host's theme, and for a title that has since been withdrawn. */
export const themeTitled = (title: string | null | undefined, language: Language): WrittenTheme | undefined =>
  title ? themes(language).find((theme) => theme.title === title) : undefined;

/** What links a theme's words. */
export const linkOf = (title: string | null, language: Language): string | undefined =>
  themeTitled(title, language)?.link;
