import { buttons, text } from '../src/chat/card.ts';
import { type Context, command, toYou } from '../src/chat/command.ts';
import { withPuzzle } from '../src/chat/playing.ts';
import { guessButton, hintButton, MY_WORDS } from '../src/chat/views/buttons.ts';
import { count } from '../src/chat/views/phrases.ts';
import { statusLine } from '../src/chat/views/puzzle.ts';
import { verdictLines } from '../src/chat/views/verdicts.ts';
import { readGuess } from '../src/game/reading.ts';
import * as sessions from '../src/game/sessions.ts';
import { totalsOf } from '../src/game/stats.ts';
import { WORDS_A_MINUTE } from '../src/game/throttle.ts';

export const guess = command<{ words: string[] }>({
  name: 'guess',
  summary: 'Try one word or several',
  options: { words: { about: 'Your guess: one word or several', required: true, read: readGuess } },
  shortcut: true,

  form: withPuzzle<void>(async ({ game, seat }, puzzle) => {
    const last = game.lastGuess.get(seat.playerId);
    const lines = verdictLines(last?.puzzleId === puzzle.id ? last.verdicts : [], puzzle.rows);
    return toYou(text(...lines), { kind: 'board', rows: puzzle.rows }, buttons(guessButton(puzzle)));
  }),

  run: withPuzzle(async (context, puzzle, { words }) => {
    const guessed = await sessions.guess(context.game, context.seat, puzzle, words, context.at);
    if (guessed.kind === 'closed') return { refusal: `Puzzle ${puzzle.number} has closed. Nothing was scored.` };
    if (guessed.kind === 'throttled') {
      const wait = count(Math.ceil(guessed.waitMs / 1000), 'second');
      return { refusal: `That is over ${WORDS_A_MINUTE} words a minute. Nothing was scored: try again in ${wait}.` };
    }
    const { verdicts, after } = guessed;
    for (const { kind } of verdicts) context.monitor.judged(kind);
    return toYou(
      text(...verdictLines(verdicts, puzzle.rows)),
      text(...(await milestones(context, guessed))),
      { kind: 'board', rows: puzzle.rows, trace: verdicts.findLast((verdict) => 'points' in verdict)?.word },
      text(await statusLine(context, puzzle, after)),
      buttons(guessButton(puzzle), hintButton(puzzle), MY_WORDS),
    );
  }),
});

async function milestones({ game, seat, at }: Context, { before, after, reachedGoal }: sessions.Judged) {
  const isFirstFind = before.points === 0 && after.points > 0;
  const streak = isFirstFind ? (await totalsOf(game, seat, at)).streak : 0;
  const rankLine = after.next ? `🥾 New rank: ${after.rank}!` : `🏆 You found every word! Top rank: ${after.rank}.`;
  return [
    streak > 1 && `🔥 Streak: ${streak} puzzles in a row.`,
    after.rank !== before.rank && rankLine,
    reachedGoal && '🎉 That takes the team to its goal!',
  ];
}
