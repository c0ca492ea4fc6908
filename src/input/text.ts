import { fold } from '../engine/words/languages.ts';

const LONGEST_NAME = 32;
const LONGEST_EXCERPT = 40;

/** Without the quotes, formatting or closing punctuation around it. */
export const unwrap = (text: string): string =>
  text.replace(/^[\s"'“”‘’«»`*_~(]+/, '').replace(/(?<![\s"'“”‘’«»`*_~).,;!?])[\s"'“”‘’«»`*_~).,;!?]+$/, '');

/** A short value as it is matched: folded, unwrapped, and with single spaces. */
export const plain = (text: string): string => unwrap(fold(text)).replace(/\s+/g, ' ');

export function clip(text: string, most: number): string {
  const characters = [...text];
  return characters.length > most ? `${characters.slice(0, most - 1).join('')}…` : text;
}

/** Someone's own text, made safe to repeat on one line. */
export const excerpt = (text: string): string => clip(oneLine(text), LONGEST_EXCERPT);

export const cleanName = (name = ''): string | undefined => clip(oneLine(name), LONGEST_NAME) || undefined;

export const oneLine = (text: string) =>
  text
    .replace(/[\p{Cs}\p{Bidi_Control}]/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
