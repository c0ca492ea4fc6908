import { dailyButton, withToday } from '../src/chat/boards.ts';
import { buttons, text } from '../src/chat/card.ts';
import { type Command, command, toYou } from '../src/chat/command.ts';
import { pickInstead } from '../src/chat/forms.ts';
import { button } from '../src/chat/views/buttons.ts';
import { spell } from '../src/engine/words/spelling.ts';
import { readPerson } from '../src/input/mentions.ts';
import { meansAny } from '../src/input/names.ts';
import type { Messages } from '../src/messages/index.ts';
import type { Named } from '../src/rules/channel.ts';
import type { Stats } from '../src/sessions/index.ts';

const BARS = '▁▂▃▄▅▆▇█';

export const stats: Command = command<{ player?: Named }>({
  name: 'stats',
  about: (say) => say.stats.about,
  options: { player: { read: readPerson, picks: 'person' } },

  run: withToday(async (context, puzzle, { player }) => {
    const { sessions, seat, say, call } = context;
    if (player && 'name' in player && player.isMention && call.directory)
      return pickInstead(context, stats, 'player', player.name);

    const own = await sessions.results.stats(seat);
    const matches = player && !isMe(player) ? await sessions.results.colleagues(seat, player) : undefined;
    const [colleague] = matches?.length === 1 ? matches : [];
    const compare = button(say.stats.compare, 'stats', { player: '' });
    if (colleague && !colleague.isYou) {
      return toYou(text(...say.stats.beside(own, colleague.name, colleague)), buttons(dailyButton(context), compare));
    }

    const name = player && 'name' in player ? player.name : undefined;
    const { points, unranked } = await sessions.view(seat, puzzle.id);
    return toYou(
      text(matches && !colleague && (matches.length > 1 ? say.stats.several(name) : say.stats.unknown(name))),
      text(...ownLines(say, own)),
      buttons(
        dailyButton(context),
        puzzle.number > 1 && button(say.stats.lastPuzzle, 'recap'),
        points > 0 && unranked !== 'excluded' && button(say.stats.shareToday, 'share'),
        compare,
      ),
    );
  }),
});

const meansOwnStats = meansAny('me', 'today', 'week', 'month', 'all');

const isMe = (player: Named) => 'name' in player && !player.isMention && meansOwnStats(player.name);

function ownLines({ stats: say, language }: Messages, own: Stats) {
  const { played, wins, keystones, streak, bestStreak, longest, recentScores, roundsWon } = own;
  if (played === 0) return [say.none, roundsWon > 0 && say.roundsWon(roundsWon)];
  return [
    { strong: say.heading },
    say.totals(played, wins, keystones),
    say.streak(streak, bestStreak),
    say.longest(spell(longest, language)),
    say.recent(sparkline(recentScores), recentScores),
    roundsWon > 0 && say.roundsWon(roundsWon),
  ];
}

function sparkline(scores: number[]): string {
  const best = Math.max(...scores);
  return scores.map((points) => BARS[Math.ceil((BARS.length * points) / best) - 1]).join('');
}
