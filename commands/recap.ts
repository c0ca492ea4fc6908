import { buttons, text } from '../src/chat/card.ts';
import { command, toYou } from '../src/chat/command.ts';
import { withToday } from '../src/chat/today.ts';
import { defineButton, myWordsButton } from '../src/chat/views/buttons.ts';
import { dotted, teamResultLine } from '../src/chat/views/lines.ts';
import { MOST_LISTED } from '../src/chat/views/puzzle.ts';

export const recap = command({
  name: 'recap',
  about: (say) => say.recap.about,
  options: {},

  run: withToday(async ({ sessions, seat, say }) => {
    const recap = await sessions.recap(seat);
    if (!recap) return toYou(text(say.recap.none), buttons(myWordsButton(say)));

    const { number, day, rows, keystone, players, team, you, found, missed } = recap;
    const list = (words: typeof found, most: number) => say.listOf(words.map(say.recap.word), most);
    return toYou(
      text(
        say.recap.heading(number, day),
        you &&
          dotted(
            say.progress.words(found.length, team.targets),
            say.progress.points(you.points),
            say.recap.place(you.place, players),
          ),
        teamResultLine(say, players, team),
        keystone && say.recap.keystone(keystone),
      ),
      { kind: 'board', rows, trace: keystone?.word },
      text(
        say.recap.key,
        found.length > 0 && say.recap.found(list(found, MOST_LISTED)),
        missed.length > 0 && say.recap.missed(list(missed, Math.max(10, MOST_LISTED - found.length))),
      ),
      buttons(myWordsButton(say), defineButton(say)),
    );
  }),
});
