// The rules for custom puzzles: which boards and days are allowed, and when each waiting puzzle opens.

import { MIN_TARGETS } from '../../../engine/designer/rules.ts';
import { type Board, blockedTrails, solve, withTheme } from '../../../engine/designer/solver.ts';
import type { Cell } from '../../../engine/search/grid.ts';
import { exists } from '../../../engine/search/search.ts';
import { isTiles, type Language, LONGEST_WORD, SHORTEST_WORD, toTiles } from '../../../engine/words/languages.ts';
import { kindOf } from '../../../engine/words/lexicon.ts';
import type { BoardWithLanguage, TitleAndClue } from '../../../rules/puzzle.ts';
import { givesAway, themeAnswersOf } from '../../../rules/spoilers.ts';
import { addDays, dateMeant, hasPuzzleOn, type Schedule, weekdayOf } from '../../../rules/time/calendar.ts';
import type { WhichDay } from '../../../rules/time/days.ts';

export const CUSTOM_SIDE = { fewest: 3, most: 6 };
export const MOST_HOST_WORDS = 10;
export const MOST_WAITING = 10;
export const LONGEST_TITLE = 60;
export const LONGEST_CLUE = 150;
const FURTHEST_DAYS = 366;

/** A custom puzzle that has not opened yet. */
export interface WaitingCustom extends Pick<TitleAndClue, 'title'> {
  id: number;
  /** The day is null if the puzzle was set as the next daily, whenever that opens. */
  day: string | null;
}

export interface ChannelCalendar {
  schedule: Schedule;
  today: string;
  /** The day of the next puzzle to open. */
  next: string;
}

/** A host's words that no board can hold, by cause. */
export type BadWords = Record<'blocked' | 'tooShort' | 'tooLong' | 'notLetters', string[]>;

/** The answer that a text gives away: a theme word, or else the keystone. */
export interface Giveaway {
  themeWord?: string;
}

/** Why a custom puzzle cannot be set. */
export type CustomFault =
  | { kind: 'wrong-size' | 'full' | 'too-far' }
  | { kind: 'too-many-words' | 'no-fit' | 'not-on-grid'; words: string[] }
  | ({ kind: 'bad-words' } & BadWords)
  | { kind: 'passed' | 'begun' | 'wrong-weekday'; day: string }
  | { kind: 'no-puzzle'; day: string; schedule: Schedule }
  | ({ kind: 'giveaway'; by: keyof TitleAndClue } & Giveaway)
  | ({ kind: 'in-public-name' } & Giveaway)
  | { kind: 'few-targets'; targets: number }
  | { kind: 'blocked-trail'; start: Cell };

/** Spells a host's words as tiles, longest first and without repeats, or returns the reason why they cannot be used. */
export function checkWords(typed: string[], language: Language): string[] | CustomFault {
  const words = [...new Set(typed.map((word) => toTiles(word, language)))];
  if (words.length > MOST_HOST_WORDS) return { kind: 'too-many-words', words: words.slice(MOST_HOST_WORDS) };
  const spelled = words.filter((word) => isTiles(word, language));
  const bad: BadWords = {
    blocked: spelled.filter((word) => kindOf(word, language) === 'blocked'),
    tooShort: spelled.filter(({ length }) => length < SHORTEST_WORD),
    tooLong: spelled.filter(({ length }) => length > LONGEST_WORD),
    notLetters: words.filter((word) => !spelled.includes(word)),
  };
  if (Object.values(bad).flat().length > 0) return { kind: 'bad-words', ...bad };
  return words.sort((a, b) => b.length - a.length);
}

/**
 * Returns the board for a grid that a host typed, or the reason why the grid cannot be played.
 * `words`, from `checkWords`, are the keystone and the theme words.
 */
export function checkGrid(typed: string[], words: string[], language: Language): BoardWithLanguage | CustomFault {
  const rows = typed.map((row) => toTiles(row, language));
  const sides = [rows.length, rows[0]?.length ?? 0];
  if (sides.some((tiles) => tiles < CUSTOM_SIDE.fewest || tiles > CUSTOM_SIDE.most)) return { kind: 'wrong-size' };
  const [blocked] = blockedTrails(rows, language);
  if (blocked) return { kind: 'blocked-trail', start: blocked.start };
  const missing = words.filter((word) => !exists(rows, word));
  if (missing.length > 0) return { kind: 'not-on-grid', words: missing };

  const [keystone, ...themeWords] = words;
  const solved = solve(rows, { language });
  const theme = themeWords.length > 0 ? { title: null, words: themeWords } : undefined;
  const themed = keystone ? withTheme(solved, keystone, theme) : solved;
  const board = themed.targets.length < MIN_TARGETS ? withMinorTargets(themed, language) : themed;
  if (board.targets.length < MIN_TARGETS) return { kind: 'few-targets', targets: board.targets.length };
  return { ...board, language };
}

/** `solve` counts minor words only if they make enough targets, and a host's words may make up the difference. */
function withMinorTargets(board: Board, language: Language): Board {
  const minor = board.bonus.filter((word) => kindOf(word, language) === 'minor');
  const bonus = board.bonus.filter((word) => !minor.includes(word));
  return { ...board, targets: [...board.targets, ...minor].sort(), bonus };
}

/** Keeps the accents that the host typed in the board's keystone and theme words. */
export function withHostSpellings(board: BoardWithLanguage, accented: string[] = []): BoardWithLanguage {
  const hostSpellings = accented.filter((word) => themeAnswersOf(board).includes(toTiles(word, board.language)));
  return hostSpellings.length > 0 ? { ...board, hostSpellings } : board;
}

/** Returns the answer, if any, that public text gives away. */
export function giveawayIn(text: string | null, { keystone, theme }: Board): Giveaway | undefined {
  if (givesAway(text, keystone)) return {};
  const themeWord = theme?.words.find((word) => givesAway(text, word));
  return themeWord ? { themeWord } : undefined;
}

export function checkTitleAndClue(texts: TitleAndClue, board: Board): CustomFault | undefined {
  for (const by of ['title', 'clue'] as const) {
    const giveaway = giveawayIn(texts[by], board);
    if (giveaway) return { kind: 'giveaway', by, ...giveaway };
  }
  return undefined;
}

export const dayMeant = (which: WhichDay, { today, next }: ChannelCalendar): string =>
  dateMeant(which, today, next > today ? next : today);

export function checkDay(which: WhichDay, calendar: ChannelCalendar): CustomFault | undefined {
  const { schedule, today, next } = calendar;
  const day = dayMeant(which, calendar);
  if ('weekday' in which && which.weekday !== weekdayOf(day)) return { kind: 'wrong-weekday', day };
  if (day < today) return { kind: 'passed', day };
  if (day > addDays(today, FURTHEST_DAYS)) return { kind: 'too-far' };
  if (day !== next && !hasPuzzleOn(schedule, day)) return { kind: 'no-puzzle', day, schedule };
  return day < next ? { kind: 'begun', day } : undefined;
}

/** Returns the puzzles that could open on `day`, by priority. A puzzle whose day was missed takes the next free day. */
export const dueOn = <T extends WaitingCustom>(waiting: T[], day: string): T[] => [
  ...waiting.filter((custom) => custom.day === day),
  ...waiting.filter((custom) => custom.day === null),
  ...waiting.filter((custom) => custom.day !== null && custom.day < day),
];

/** A waiting puzzle, with the day on which it will open under the current schedule. */
export interface PlannedCustom extends WaitingCustom {
  opensOn: string;
}

/** Works out the day on which each waiting puzzle will open, and returns the puzzles soonest first. */
export function planOf(waiting: WaitingCustom[], { schedule, next }: ChannelCalendar): PlannedCustom[] {
  const plan: PlannedCustom[] = [];
  let rest = waiting;
  for (let day = next; rest.length > 0; day = addDays(day, 1)) {
    const [due] = dueOn(rest, day);
    if (!due || (day !== next && !hasPuzzleOn(schedule, day))) continue;
    plan.push({ id: due.id, day: due.day, title: due.title, opensOn: day });
    rest = rest.filter((custom) => custom !== due);
  }
  return plan;
}
