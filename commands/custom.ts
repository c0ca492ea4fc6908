import { buttons, text } from '../src/chat/card.ts';
import { command, toYou } from '../src/chat/command.ts';
import type { Reply } from '../src/chat/platform.ts';
import { button } from '../src/chat/views/buttons.ts';
import { readGrid, readGridUnlessWord } from '../src/input/grids.ts';
import { choice } from '../src/input/options.ts';
import { readWord } from '../src/input/words.ts';
import type { Messages } from '../src/messages/index.ts';
import type { CustomBoard } from '../src/rules/custom.ts';

export const custom = command<{ grid?: string[]; word?: string; next?: 'ordinary' }>({
  name: 'custom',
  about: (say) => say.custom.about,
  options: {
    grid: { read: readGrid, readUnnamed: readGridUnlessWord },
    word: { read: readWord },
    next: choice(['ordinary', 'normal', 'cancel']),
  },
  hosts: true,
  slow: true,

  async run({ sessions, seat, say }, { grid, word, next }) {
    if (next) {
      if (grid || word) return { refusal: say.custom.setOrCancel };
      await sessions.cancelNextBoard(seat);
      return toYou(text(say.custom.cancelled));
    }
    if (grid && word) return { refusal: say.custom.gridOrWord };
    if (grid) return replyTo(say, await sessions.setNextBoard(seat, { grid }));
    if (word) return replyTo(say, await sessions.setNextBoard(seat, { word }));
    return toYou(
      text(seat.hasNextBoard && say.custom.waiting, say.custom.withWord, say.custom.withGrid),
      buttons(seat.hasNextBoard && cancelButton(say)),
    );
  },
});

const cancelButton = (say: Messages) => button(say.custom.cancel, 'custom', { next: 'ordinary' });

function replyTo(say: Messages, custom: CustomBoard): Reply {
  switch (custom.kind) {
    case 'accepted': {
      const { rows, targets, keystone } = custom;
      return toYou(
        text(say.custom.accepted(targets, keystone)),
        { kind: 'board', rows, trace: keystone ?? undefined },
        buttons(cancelButton(say)),
      );
    }
    case 'wrong-size':
      return { refusal: say.custom.wrongSize };
    case 'few-targets':
      return { refusal: say.custom.fewTargets(custom.targets) };
    case 'blocked-trail':
      return { refusal: say.custom.blockedTrail(custom.start) };
    case 'blocked-word':
      return { refusal: say.custom.blockedWord };
    case 'no-fit':
      return { refusal: say.custom.noFit };
  }
}
