import { buttons, type Line, text } from '../src/chat/card.ts';
import { type Command, command, toYou } from '../src/chat/command.ts';
import { button } from '../src/chat/views/buttons.ts';
import { SCORING_BONUS_WORDS } from '../src/game/scoring.ts';

const line = ({ name, summary }: Command): Line => [{ command: name }, ` ${summary}`];

export const help = command({
  name: 'help',
  summary: 'The rules and the commands',
  options: {},

  run: async ({ commands }) =>
    toYou(
      text(
        { strong: 'How to play' },
        'Spell words of 3 or more letters by joining tiles up, down, left or right.',
        'No diagonals, and no tile twice in a word.',
        'A common word scores its length minus 2. The longest, the keystone, scores double.',
        `Other real words are bonus words: 1 point each, up to ${SCORING_BONUS_WORDS} a puzzle.`,
        'Only you see your guesses, wrong ones cost nothing, and everyone can score every word.',
      ),
      { kind: 'board', rows: ['CATF', 'BGES', 'ITAE'], trace: 'SEAT' },
      text('In this example SEAT scores 2: from the S go left, down, left. BAT would need a diagonal.'),
      text({ strong: 'Commands' }, ...commands.filter(({ hosts }) => !hosts).map(line)),
      text({ strong: 'For hosts' }, ...commands.filter(({ hosts }) => hosts).map(line)),
      buttons(
        { ...button('Play', 'puzzle'), primary: true },
        button('Define a word', 'define'),
        button('Delete my data', 'forget'),
      ),
    ),
});
