import { fold } from '../engine/words/languages.ts';

const LONGEST_NAME = 32;
const LONGEST_EXCERPT = 40;

/** Strips the quotes, formatting and closing punctuation from around a text. */
export const unwrap = (text: string): string =>
  text.replace(/^[\s"'“”‘’«»`*_~(]+/, '').replace(/(?<![\s"'“”‘’«»`*_~).,;!?])[\s"'“”‘’«»`*_~).,;!?]+$/, '');

/** Normalises a short value for matching: upper case, no accents, unwrapped, and with single spaces. */
export const plain = (text: string): string => unwrap(fold(text)).replace(/\s+/g, ' ');

export function clip(text: string, most: number): string {
  const characters = [...text];
  return characters.length > most ? `${characters.slice(0, most - 1).join('')}…` : text;
}

/** Shortens and cleans a person's text, so that a reply can quote it on one line. */
export const excerpt = (text: string): string => clip(oneLine(text), LONGEST_EXCERPT);

export const cleanName = (name = ''): string | undefined => clip(oneLine(name), LONGEST_NAME) || undefined;

export const oneLine = (text: string) =>
  text
    .replace(/[\p{Cs}\p{Bidi_Control}]/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
