// Reads a language from its code, or from its name in any language that the game speaks.
import { LANGUAGES, type Language } from '../engine/words/languages.ts';
import type { Option } from './options.ts';
import type { Reading } from './problems.ts';
import { plain } from './text.ts';

const NAMES: Record<Language, string[]> = {
  en: ['ENGLISH', 'INGLES', 'ANGLAIS'],
  es: ['SPANISH', 'ESPANOL', 'CASTELLANO', 'ESPAGNOL'],
  fr: ['FRENCH', 'FRANCES', 'FRANCAIS'],
};

/** A language code: `es`, or with a region and an encoding as in `es-419` and `fr_CA.UTF-8`. */
const CODE = /^([A-Z]{2})(?:[-_]\w{2,3})?(?:\.UTF-?8)?$/;

function readName(typed: string): Reading<Language> {
  const name = plain(typed).replace(/^[EI]N /, '');
  const value = LANGUAGES.find((language) => NAMES[language].includes(name));
  return value ? { value } : { problem: { kind: 'not-a-language', typed } };
}

export function readLanguage(typed: string): Reading<Language> {
  const [, code] = CODE.exec(plain(typed)) ?? [];
  const value = LANGUAGES.find((language) => language.toUpperCase() === code);
  return value ? { value } : readName(typed);
}

export const languageOption: Option<Language> = {
  read: readLanguage,
  // A code needs the option's name, because a bare code may be part of another value, as in `en semaine`.
  readUnnamed: readName,
  choices: [...LANGUAGES],
};
