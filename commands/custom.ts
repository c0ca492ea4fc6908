import { buttons, text } from '../src/chat/card.ts';
import { command, toYou } from '../src/chat/command.ts';
import { choice } from '../src/chat/options.ts';
import type { Reply } from '../src/chat/platform.ts';
import { button } from '../src/chat/views/buttons.ts';
import { count, tileAt } from '../src/chat/views/phrases.ts';
import { CUSTOM, type Customised, useGrid, useOrdinary, useWord } from '../src/game/custom.ts';
import { type Reading, readWord } from '../src/game/reading.ts';
import { readRows } from '../src/search/rows.ts';

const CANCEL = button('Cancel it', 'custom', { next: 'ordinary' });

/** One row is not a grid, which is how a bare word comes to be read as the `word` option. */
function readGrid(typed: string): Reading<string[]> {
  const rows = readRows(typed);
  const isMeantAsGrid = 'problem' in rows ? /[/,\n]|(\S\s+){2}/.test(typed) : rows.value.length > 1;
  if (isMeantAsGrid) return rows;
  return { problem: 'Give a grid like CATF/BGES/ITAE, or one word of 3 to 16 letters, with no spaces or digits.' };
}

export const custom = command<{ grid?: string[]; word?: string; next?: 'ordinary' }>({
  name: 'custom',
  summary: 'Build the next puzzle from your own grid or word',
  options: {
    grid: { about: 'Rows of letters, like CATF/BGES/ITAE', read: readGrid },
    word: { about: 'A word to design the board around', read: readWord },
    next: choice('Cancel a custom puzzle that is waiting', [['ordinary', 'normal', 'cancel']]),
  },
  hosts: true,
  slow: true,

  async run({ game, seat: { channel } }, { grid, word, next }) {
    if (next) {
      if (grid || word) return { refusal: 'Give a custom puzzle or cancel one, not both.' };
      await useOrdinary(game, channel);
      return toYou(text('The next puzzle will be an ordinary one.'));
    }
    if (grid && word) return { refusal: 'Give a grid or a word, not both. A word has no spaces in it.' };
    if (grid) return replyTo(await useGrid(game, channel, grid));
    if (word) return replyTo(await useWord(game, channel, word));
    return toYou(
      text(
        channel.nextBoard !== null && 'The next puzzle is a custom one. Setting another replaces it.',
        ['To hide your own word in the next puzzle: ', { command: 'custom word:BIRTHDAY' }],
        ['To use your own grid: ', { command: 'custom grid:CATF/BGES/ITAE' }],
      ),
      buttons(channel.nextBoard !== null && CANCEL),
    );
  },
});

function replyTo(outcome: Customised): Reply {
  switch (outcome.kind) {
    case 'stored': {
      const { rows, targets, keystone } = outcome.board;
      const longest = keystone ? `Its keystone is ${keystone}.` : 'It has no keystone, because its longest words tie.';
      return toYou(
        text(`The next puzzle is set, with ${count(targets.length, 'word')} to find. ${longest}`),
        {
          kind: 'board',
          rows,
          trace: keystone ?? undefined,
        },
        buttons(CANCEL),
      );
    }
    case 'wrong-size':
      return { refusal: `A custom grid needs ${CUSTOM.fewestTiles} to ${CUSTOM.mostTiles} tiles along each side.` };
    case 'few-targets':
      return {
        refusal: `That grid holds ${count(outcome.targets, 'common word')}. A puzzle needs at least ${CUSTOM.fewestTargets}.`,
      };
    case 'blocked-trail':
      return { refusal: `That grid holds a blocked word, starting at ${tileAt(outcome.start)}. Change a tile there.` };
    case 'blocked-word':
      return { refusal: 'That word is blocked, and cannot be used.' };
    case 'no-fit':
      return { refusal: 'No good board fits around that word. Try a shorter word, or a larger size in the settings.' };
  }
}
