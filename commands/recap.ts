import { dailyButton, withToday } from '../src/chat/boards.ts';
import { buttons, text } from '../src/chat/card.ts';
import { command, toYou } from '../src/chat/command.ts';
import { button, defineButton, todayButton } from '../src/chat/views/buttons.ts';
import {
  dotted,
  languageLine,
  recapGroups,
  spelledIn,
  teamResultLine,
  teamStreakLine,
  themeResultLines,
} from '../src/chat/views/lines.ts';
import { MOST_LISTED } from '../src/chat/views/puzzle.ts';
import { readWhichDaily } from '../src/input/numbers.ts';
import type { WhichDaily } from '../src/rules/time/days.ts';

export const recap = command<{ puzzle?: WhichDaily }>({
  name: 'recap',
  about: (say) => say.recap.about,
  options: { puzzle: { read: readWhichDaily } },

  run: withToday(async (context, today, { puzzle = 'yesterday' }) => {
    const { sessions, seat, say } = context;
    if (today.number === 1) return toYou(text(say.recap.none), buttons(dailyButton(context)));

    const view = await sessions.results.recap(seat, puzzle);
    const { number, day, rows, keystone, players, team, you, found, missed } = view;
    const aboutPuzzle = (label: string, name: string, which: number) => button(label, name, { puzzle: String(which) });
    const groups = recapGroups(say, view).map(({ heading, words }) => {
      const spelled = words.map(({ word }) => spelledIn(view, word));
      // Each group has its share of the words that fit in a message.
      return say.recap.group(
        heading,
        say.listOf(spelled, Math.max(10, Math.ceil((MOST_LISTED * words.length) / team.targets))),
      );
    });
    const wordsFound = say.progress.words(found.length, team.targets);
    return toYou(
      text(
        say.recap.heading(number, day),
        languageLine(say, view),
        you && dotted(wordsFound, say.progress.points(you.points), say.recap.place(you.place, players)),
        teamResultLine(say, players, team),
        teamStreakLine(say, view.teamStreak),
        ...(await sessions.honours.of(seat, number)).map(say.honours.line),
        ...themeResultLines(say, view, players),
        keystone && say.recap.keystone(keystone),
      ),
      { kind: 'board', rows, trace: keystone?.word },
      text(...groups),
      buttons(
        number > 1 && aboutPuzzle(say.past.previous, 'recap', number - 1),
        number + 1 < today.number && aboutPuzzle(say.past.next, 'recap', number + 1),
        missed.length > 0 && aboutPuzzle(say.practice.ofPast, 'practice', number),
        todayButton(say),
        defineButton(say),
      ),
    );
  }),
});
