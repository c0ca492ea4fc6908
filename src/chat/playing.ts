import { isAsleep, wake } from '../game/posting.ts';
import { homesOfGame } from '../game/seats.ts';
import { puzzleAt } from '../game/sessions.ts';
import { type Puzzle, readPuzzleAt } from '../store/puzzles.ts';
import { text } from './card.ts';
import { type Context, toYou } from './command.ts';
import type { Reply } from './platform.ts';

/** The puzzle that a call belongs to. Asking for it counts as play, which restarts posts that stopped for want of any. */
export async function currentPuzzle({ game, seat, at }: Context): Promise<Puzzle> {
  if (isAsleep(seat.channel)) await wake(game, seat.channel);
  return puzzleAt(game, seat.channel, at);
}

/** Gives a command the current puzzle, unless that would start a game in a channel whose team plays elsewhere. */
export function withPuzzle<Values>(run: (context: Context, puzzle: Puzzle, values: Values) => Promise<Reply>) {
  return async (context: Context, values: Values): Promise<Reply> => {
    const { game, seat, at } = context;
    const open = isAsleep(seat.channel) ? undefined : await readPuzzleAt(game.db.read, seat.channel.id, at);
    const homes = open ? [] : await homesOfGame(game, seat.channel);
    if (homes.length === 0) return run(context, open ?? (await currentPuzzle(context)), values);
    const channels = homes.flatMap((channel, index) => [index > 0 ? ', ' : '', { channel }]);
    return toYou(
      text(
        ['Wordtrail is played in ', ...channels, '.'],
        ['To start a game of its own here, use ', { command: 'puzzle' }, '.'],
      ),
    );
  };
}
