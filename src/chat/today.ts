// Commands that need today's puzzle.
import type { PuzzleHeading } from '../rules/puzzle.ts';
import { text } from './card.ts';
import { type Context, toYou } from './command.ts';
import type { Reply } from './platform.ts';
import { puzzleCard } from './views/puzzle.ts';

type Run<Values> = (context: Context, puzzle: PuzzleHeading, values: Values) => Promise<Reply>;

/** Gives a command today's puzzle, unless that would start a game in a channel whose team plays elsewhere. */
export function withToday<Values>(run: Run<Values>) {
  return async (context: Context, values: Values): Promise<Reply> => {
    const { sessions, seat, say } = context;
    const elsewhere = await sessions.playedElsewhere(seat);
    if (elsewhere.length > 0) return toYou(text(say.puzzle.playedIn(elsewhere), say.puzzle.startHere));
    return run(context, await sessions.today(seat), values);
  };
}

/** The same, for a move. A button or form outlives its puzzle, and must not act on a board that its player has not seen. */
export const withBoard = <Values>(run: Run<Values>) =>
  withToday<Values>((context, puzzle, values) =>
    isForAnother(context, puzzle) ? showPuzzle(context, puzzle) : run(context, puzzle, values),
  );

/** Today's board as the player has it, and first why, if they asked for another. */
export async function showPuzzle(context: Context, puzzle: PuzzleHeading): Promise<Reply> {
  const { sessions, seat, say, call, page } = context;
  const view = await sessions.view(seat, puzzle.id);
  const notice = isForAnother(context, puzzle) && text(say.puzzle.replaced(Number(call.action.puzzle)));
  return toYou(notice, ...puzzleCard(say, view, seat.at, page !== undefined));
}

const isForAnother = ({ call }: Context, { number }: PuzzleHeading) => (call.action.puzzle ?? number) !== number;
