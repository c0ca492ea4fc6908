import { buttons, text } from '../src/chat/card.ts';
import { command, toYou } from '../src/chat/command.ts';
import { button } from '../src/chat/views/buttons.ts';
import { choice } from '../src/input/options.ts';

export const forget = command<{ confirm?: 'yes' }>({
  name: 'forget',
  about: (say) => say.forget.about,
  options: { confirm: choice(['yes', 'confirm']) },
  isFinal: true,
  worksWhileOff: true,

  async run({ sessions, seat, say }, { confirm }) {
    if (!confirm) {
      const confirmButton = button(say.buttons.forget, 'forget', { confirm: 'yes' });
      const cancelButton = button(say.forget.cancel, 'puzzle');
      return toYou(text(say.forget.warning, say.forget.kept), buttons(confirmButton, cancelButton));
    }
    await sessions.forget(seat);
    return toYou(text(say.forget.done));
  },
});
