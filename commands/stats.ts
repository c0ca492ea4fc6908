import { dailyButton, withToday } from '../src/chat/boards.ts';
import { buttons, text } from '../src/chat/card.ts';
import { type Command, command, toYou } from '../src/chat/command.ts';
import { pickInstead } from '../src/chat/forms.ts';
import { button } from '../src/chat/views/buttons.ts';
import { statsLines } from '../src/chat/views/stats.ts';
import { readPerson } from '../src/input/mentions.ts';
import { meansAny } from '../src/input/names.ts';
import type { Named } from '../src/rules/channel.ts';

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
      text(
        own.played > 0 && { strong: say.ownStats.heading },
        ...statsLines(say, { ...own, honours: await sessions.honours.count(seat) }),
      ),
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
