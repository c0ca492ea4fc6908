import { showToday } from '../src/chat/boards.ts';
import { command } from '../src/chat/command.ts';

export const puzzle = command({
  name: 'puzzle',
  about: (say) => say.puzzle.about,
  options: {},
  shortcut: true,
  isEveryday: true,

  async run(context) {
    const { sessions, seat } = context;
    const today = await sessions.today(seat);
    await sessions.returnToDaily(seat);
    return showToday(context, today);
  },
});
