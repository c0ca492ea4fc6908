// What came of pressing buttons and submitting forms.
import type { Db } from '../src/store/db/db.ts';
import { splitWords } from '../src/store/schema.ts';
import type { Press } from './buttons.ts';
import { boardIn, hintIn, isAboutClosedDaily, readMessage } from './replies.ts';

export interface Boards {
  /** The rows of every stored puzzle. */
  stored: Set<string>;
  /** The word behind each hint taken, by player and board. */
  hints: Map<string, string[]>;
}

const entryOf = ({ person, board }: Pick<Press, 'person' | 'board'>) => `${person} on ${board}`;
const nameOf = ({ person, kind, board }: Press) =>
  `${person}'s ${kind === 'form' ? kind : `${kind} button`} for ${board}`;

export async function readBoards(db: Db): Promise<Boards> {
  const puzzles = await db.selectFrom('puzzles').select('rows').execute();
  const scores = await db
    .selectFrom('scores')
    .innerJoin('puzzles', 'puzzles.id', 'puzzleId')
    .innerJoin('players', 'players.id', 'playerId')
    .select(['externalId as person', 'rows as board', 'hints'])
    .execute();
  return {
    stored: new Set(puzzles.map(({ rows }) => rows)),
    hints: new Map(scores.map((score) => [entryOf(score), splitWords(score.hints)])),
  };
}

/** `restored` is what the era began with. */
export const isForLostBoard = ({ isOld, board }: Press, restored: Boards): boolean =>
  isOld && !restored.stored.has(board);

export function* strayPresses(presses: Press[], restored: Boards): Iterable<string> {
  for (const press of presses) {
    const shown = boardIn(press.answer);
    if (isForLostBoard(press, restored)) {
      const isPlayed = readMessage(press.answer).kind === 'judged' || isAboutClosedDaily(press.answer);
      if (isPlayed) yield `${nameOf(press)}, which a restore lost, was answered: ${JSON.stringify(press.answer)}`;
    } else if (shown && shown !== press.board && !isAboutClosedDaily(press.answer)) {
      yield `${nameOf(press)} acted on ${shown}`;
    }
  }
}

/** Every hint that was shown is stored, and none is stored that no button of that board asked for. */
export function* wrongHints(presses: Press[], restored: Boards, now: Boards): Iterable<string> {
  const asked = presses.filter(({ kind }) => kind === 'hint');
  // A replaced practice is deleted with its hints.
  for (const press of asked.filter(({ board }) => now.stored.has(board))) {
    const letters = hintIn(press.answer);
    if (!letters || now.hints.get(entryOf(press))?.some((word) => word.startsWith(letters))) continue;
    yield `${nameOf(press)} gave the hint ${letters}…, which is not stored`;
  }
  for (const [entry, words] of now.hints) {
    const taken = words.length - (restored.hints.get(entry)?.length ?? 0);
    const most = asked.filter((press) => entryOf(press) === entry).length;
    if (taken < 0 || taken > most) yield `${entry} has taken ${taken} hints with ${most} presses`;
  }
}
