import { command } from '../src/chat/command.ts';
import { currentPuzzle } from '../src/chat/playing.ts';
import { puzzleCard } from '../src/chat/views/puzzle.ts';

export const puzzle = command({
  name: 'puzzle',
  summary: "Today's board and your words",
  options: {},
  shortcut: true,
  run: async (context) => ({ to: 'you', card: await puzzleCard(context, await currentPuzzle(context)) }),
});
