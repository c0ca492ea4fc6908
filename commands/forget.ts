import { buttons, text } from '../src/chat/card.ts';
import { command, toYou } from '../src/chat/command.ts';
import { choice } from '../src/chat/options.ts';
import { button } from '../src/chat/views/buttons.ts';
import * as seats from '../src/game/seats.ts';

export const forget = command<{ confirm?: 'yes' }>({
  name: 'forget',
  summary: 'Delete what Wordtrail stores about you',
  options: { confirm: choice('Delete it now, without asking again', [['yes', 'confirm']]) },

  async run({ game, call }, { confirm }) {
    if (!confirm) {
      return toYou(
        text(
          'This deletes your name, words, scores and streaks, in every channel where you play. It cannot be undone.',
        ),
        buttons(button('Delete my data', 'forget', { confirm: 'yes' }), button('Keep playing', 'puzzle')),
      );
    }
    await seats.forget(game, call.platform, call.person.id);
    return toYou(text('Your data is deleted. Messages already posted in channels stay there.'));
  },
});
