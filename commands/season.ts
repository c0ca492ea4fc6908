import { fitsButton } from '../src/chat/action.ts';
import { withToday } from '../src/chat/boards.ts';
import { buttons, text } from '../src/chat/card.ts';
import { command, toYou } from '../src/chat/command.ts';
import { button, tiedTo } from '../src/chat/views/buttons.ts';
import { choice, textOption } from '../src/input/options.ts';
import { LONGEST_SEASON_NAME } from '../src/rules/rankings/seasons.ts';

export const season = command<{ name?: string; confirm?: 'yes' }>({
  name: 'season',
  about: (say) => say.season.about,
  options: { name: textOption(LONGEST_SEASON_NAME), confirm: { ...choice(['yes', 'confirm']), needsName: true } },
  hosts: true,
  isFinal: true,

  run: withToday(async ({ sessions, seat, say, call }, today, { name, confirm }) => {
    // A button from an earlier day does not confirm, because it offered a season with a different start.
    const isConfirmed = confirm && (call.action.puzzle ?? today.number) === today.number;
    const change = await (isConfirmed ? sessions.seasons.start : sessions.seasons.plan)(seat, name || null);
    if (change === 'giveaway') return { refusal: say.season.giveaway };
    const table = button(say.season.showTable, 'leaderboard', { period: 'season' });
    if (isConfirmed) return toYou(text(...say.season.started(change)), buttons(table));

    const options = { ...(name && { name }), confirm: 'yes' };
    const start = tiedTo(await sessions.view(seat, today.id), button(say.season.start, 'season', options));
    return toYou(
      text(...say.season.offer(change), !name && say.season.toName, !fitsButton(start.action) && say.season.toConfirm),
      buttons(fitsButton(start.action) && start, table),
    );
  }),
});
