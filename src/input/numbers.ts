// The small numbers that commands take: a puzzle's, a board's size, a round's minutes.
import { choice, type Option } from './options.ts';
import type { Reading } from './problems.ts';
import { plain } from './text.ts';

export type WhichDaily = number | 'today' | 'yesterday';

export function readWhichDaily(text: string): Reading<WhichDaily> {
  const typed = plain(text);
  if (/^(YESTERDAY(['’]?S)?|LAST|LATEST|PREVIOUS)( PUZZLE)?$/.test(typed)) return { value: 'yesterday' };
  if (/^TODAY(['’]?S)?( PUZZLE)?$/.test(typed)) return { value: 'today' };
  const [, digits] = /^(?:(?:PUZZLE|WORDTRAIL|NUMBER|NO\.?) ?)?#? ?(\d{1,9})$/.exec(typed) ?? [];
  return digits ? { value: Number(digits) } : { problem: { kind: 'not-a-puzzle', typed: text } };
}

export const sizeOption: Option<4 | 5 | 6> = {
  ...choice([4, '4x4', '4 by 4'], [5, '5x5', '5 by 5'], [6, '6x6', '6 by 6']),
  looksLike: /^\d ?([x×]|$)/i,
};

/** Beside another number, an unreadable one is blamed on the size only if it is written like `7x7`. */
export const sizeBesideNumber: typeof sizeOption = { ...sizeOption, looksLike: /^\d+ ?(x|×|by)/i };

const SPELT = ['ZERO', 'ONE', 'TWO', 'THREE', 'FOUR', 'FIVE', 'SIX', 'SEVEN', 'EIGHT', 'NINE', 'TEN'];

export function readMinutes(text: string, fewest: number, most: number): Reading<number> {
  const [, amount = ''] = /^(\d+|[A-Z]+?)(?::00)?[ -]?(?:M|MINS?|MINUTES?)?$/.exec(plain(text)) ?? [];
  const minutes = SPELT.includes(amount) ? SPELT.indexOf(amount) : Number(amount);
  const isInRange = minutes >= fewest && minutes <= most;
  return isInRange ? { value: minutes } : { problem: { kind: 'not-minutes', typed: text, fewest, most } };
}
