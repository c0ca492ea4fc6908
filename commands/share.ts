import { card, text } from '../src/chat/card.ts';
import { command } from '../src/chat/command.ts';
import { withPuzzle } from '../src/chat/playing.ts';
import { count, dotted, meter, nameOf } from '../src/chat/views/phrases.ts';
import { positionOf } from '../src/game/hints.ts';
import { totalsOf } from '../src/game/stats.ts';

export const share = command({
  name: 'share',
  summary: 'Show the channel your progress, with no spoilers',
  options: {},

  run: withPuzzle(async ({ game, seat, at }, puzzle) => {
    const { targets, points, rank } = (await positionOf(game, seat, puzzle)).progress;
    if (points === 0) return { refusal: 'Find a word first, and you will have something to share.' };
    const { streak } = await totalsOf(game, seat, at);
    const progress = dotted(
      `${meter(targets.length, puzzle.targets.length)} ${targets.length} of ${puzzle.targets.length} words`,
      count(points, 'point'),
      targets.some((word) => word === puzzle.keystone) && '🗝️ keystone found',
      streak > 1 && `🔥 ${streak} in a row`,
    );
    return {
      to: 'channel',
      card: card(text([{ strong: nameOf(seat.name) }, ` · Wordtrail ${puzzle.number} · ${rank}`], progress)),
    };
  }),
});
