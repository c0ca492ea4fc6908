// What a player was told of a guess, read from a chat message or from the page's JSON.
import { refusals } from '../src/messages/en/refusals.ts';
import type { Find } from '../src/rules/scoring.ts';
import { findsIn, type GuessResult } from '../src/rules/turns.ts';
import type { PlatformName } from './plan.ts';

export interface Judged {
  kind: 'judged';
  /** Its rows, joined by spaces. */
  board: string;
  /** Any word that is in neither list did not count. */
  scored: Find[];
  repeats: string[];
  /** By the machine's own clock. */
  heardAt: number;
}

export type Reply =
  | Judged
  | { kind: 'not-saved'; text: string }
  /** On the page: another delivery of the call has stored something. */
  | { kind: 'duplicate' }
  /** On Slack: an acknowledgement with no text, which leaves another delivery of the call to answer. */
  | { kind: 'empty' }
  | { kind: 'in-doubt' }
  | { kind: 'silence' };

/** One call, with a reply for each time that it was delivered. */
export interface Guess {
  id: string;
  via: PlatformName | 'the page';
  inForm?: boolean;
  person: string;
  /** Only the page names its puzzle. */
  puzzleId?: number;
  words: string[];
  replies: Reply[];
}

const BOARD_ROW = /^[A-Z]( [A-Z])+$/gm;
const SCORED = /^(?:✅|🗝️|🧩|✨) ([A-Z]+)(?: \+(\d+))?/gmu;
const REPEAT = /^↩️ ([A-Z]+): already found/gmu;
const HINT = /^💡 (?:Hint:|There is no more to tell about) ([A-Z]+)…/mu;

export const SILENCE: Reply = { kind: 'silence' };

export const readRefusal = (text: string): Reply =>
  text.includes(refusals.inDoubt) ? { kind: 'in-doubt' } : { kind: 'not-saved', text };

/** The answer to a closed daily's button does nothing, and shows today's board. */
export const isAboutClosedDaily = (text: string): boolean => /has closed\. Here is the new one/.test(text);

/** Undefined if the text has no board, or hides some of its tiles. */
export function boardIn(text: string): string | undefined {
  const rows = text.match(BOARD_ROW)?.map((row) => row.replaceAll(' ', ''));
  return rows?.every((row) => row.length === rows.length) ? rows.join(' ') : undefined;
}

/** The first letters of the word that a hint is for. */
export const hintIn = (text: string): string | undefined =>
  isAboutClosedDaily(text) ? undefined : HINT.exec(text)?.[1];

export function readMessage(text: string): Reply {
  const rows = text.match(BOARD_ROW);
  if (!rows || isAboutClosedDaily(text)) return readRefusal(text);
  return {
    kind: 'judged',
    board: rows.map((row) => row.replaceAll(' ', '')).join(' '),
    scored: [...text.matchAll(SCORED)].map(([, word = '', points = 0]) => ({ word, points: Number(points) })),
    repeats: [...text.matchAll(REPEAT)].map(([, word = '']) => word),
    heardAt: Date.now(),
  };
}

export const readGuessed = ({ verdicts, view }: GuessResult): Reply => ({
  kind: 'judged',
  board: view.rows.join(' '),
  scored: findsIn(verdicts),
  repeats: verdicts.filter(({ kind }) => kind === 'repeat').map(({ word }) => word),
  heardAt: Date.now(),
});
