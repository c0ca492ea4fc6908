import { buttons, text } from '../src/chat/card.ts';
import { command, toYou } from '../src/chat/command.ts';
import { withPuzzle } from '../src/chat/playing.ts';
import { button, MY_WORDS } from '../src/chat/views/buttons.ts';
import { count, dotted, listOf, ordinal } from '../src/chat/views/phrases.ts';
import { MOST_LISTED } from '../src/chat/views/puzzle.ts';
import { keystoneLine, teamResult } from '../src/chat/views/results.ts';
import { formatDay } from '../src/game/calendar.ts';
import { positionOf } from '../src/game/hints.ts';
import { readRecap } from '../src/game/recap.ts';

export const recap = command({
  name: 'recap',
  summary: "The last puzzle's answers",
  options: {},

  run: withPuzzle(async ({ game, seat }, current) => {
    const recap = await readRecap(game, current);
    if (!recap)
      return toYou(text('This is the first puzzle here. Its answers come when it closes.'), buttons(MY_WORDS));

    const { puzzle, standings, team } = recap;
    const { targets, missing, points } = (await positionOf(game, seat, puzzle)).progress;
    const place = standings.find(({ playerId }) => playerId === seat.playerId)?.place;
    const list = (words: string[], most: number) => {
      const longestFirst = words.toSorted((a, b) => b.length - a.length);
      return listOf(
        longestFirst.map((word) => `${word} (${team.finders.get(word) ?? 0})`),
        most,
      );
    };
    return toYou(
      text(
        [{ strong: `Puzzle ${puzzle.number}` }, ` · ${formatDay(puzzle.day)}`],
        place !== undefined &&
          dotted(
            `${targets.length} of ${puzzle.targets.length} words`,
            count(points, 'point'),
            `${ordinal(place)} of ${standings.length}`,
          ),
        teamResult(recap),
        puzzle.keystone !== null && keystoneLine(puzzle.keystone),
      ),
      { kind: 'board', rows: puzzle.rows, trace: puzzle.keystone ?? undefined },
      text(
        'After each word is how many players found it.',
        targets.length > 0 && [{ strong: 'You found: ' }, list(targets, MOST_LISTED)],
        missing.length > 0 && [{ strong: 'You missed: ' }, list(missing, Math.max(10, MOST_LISTED - targets.length))],
      ),
      buttons(MY_WORDS, button('Define a word', 'define')),
    );
  }),
});
