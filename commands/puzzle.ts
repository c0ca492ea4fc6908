import { command } from '../src/chat/command.ts';
import { showPuzzle } from '../src/chat/today.ts';

export const puzzle = command({
  name: 'puzzle',
  about: (say) => say.puzzle.about,
  options: {},
  shortcut: true,
  run: async (context) => showPuzzle(context, await context.sessions.today(context.seat)),
});
