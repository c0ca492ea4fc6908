// Reads the small numbers that commands take: a puzzle's number, a board's size and a round's minutes.

import type { Size } from '../engine/designer/rules.ts';
import type { WhichDaily } from '../rules/time/days.ts';
import { valueWords } from './names.ts';
import { choiceAmong, type Option } from './options.ts';
import type { Reading } from './problems.ts';
import { plain } from './text.ts';
import { anyWordFor, positionIn, vocabularies, whole } from './vocabulary.ts';

const PUZZLE_FILLER = new RegExp(anyWordFor('puzzleFiller'), 'g');
const YESTERDAY = whole(`${anyWordFor('yesterday')}|${anyWordFor('latest')}`);
const TODAY = whole(anyWordFor('today'));
const NUMBERED = whole(`(?:${anyWordFor('numbered')} ?){0,3}#? ?(?<digits>\\d{1,9})`);

export function readWhichDaily(text: string): Reading<WhichDaily> {
  const typed = plain(text);
  const day = typed.replace(PUZZLE_FILLER, '');
  if (YESTERDAY.test(day)) return { value: 'yesterday' };
  if (TODAY.test(day)) return { value: 'today' };
  const digits = NUMBERED.exec(typed)?.groups?.digits;
  return digits ? { value: Number(digits) } : { problem: { kind: 'not-a-puzzle', typed: text } };
}

const square = <Side extends number>(side: Side): [Side, ...string[]] => [
  side,
  ...['x', ...vocabularies.flatMap(({ by }) => by)].map((by) => `${side} ${by} ${side}`),
];

const SQUARES: [Size, ...string[]][] = [square(4), square(5), square(6)];

/** A channel's size, which may change with the day of the week. */
export const channelSizeOption: Option<Size | 'mixed'> = {
  ...choiceAmong<Size | 'mixed'>(...SQUARES, ['mixed', ...valueWords('mixed')]),
  looksLike: /^\d ?([x×]|$)/i,
};

/** The size option, for a command that also takes a number. Only text like `7x7` is explained as a mistyped size. */
export const sizeBesideNumber: Option<Size> = { ...choiceAmong(...SQUARES), looksLike: /^\d+ ?(x|×|by)/i };

const LENGTH = whole(`(\\d+|[A-Z]+?)(?::00)?[ -]?${anyWordFor('minutes')}?`);
const numberNamed = positionIn('numbers');

export function readMinutes(text: string, fewest: number, most: number): Reading<number> {
  const [, amount = ''] = LENGTH.exec(plain(text)) ?? [];
  const minutes = numberNamed(amount) || Number(amount);
  const isInRange = minutes >= fewest && minutes <= most;
  return isInRange ? { value: minutes } : { problem: { kind: 'not-minutes', typed: text, fewest, most } };
}

export function readPage(text: string): Reading<number> {
  const page = Number(/^#? ?(\d{1,9})$/.exec(plain(text))?.[1]);
  return page >= 1 ? { value: page } : { problem: { kind: 'not-a-page', typed: text } };
}
