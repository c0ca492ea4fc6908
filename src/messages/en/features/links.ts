import { LINK_HOURS } from '../../../sessions/features/links/rules.ts';
import type { Line } from '../../line.ts';

export const links = {
  about: { summary: 'Trace words with a finger, in your browser' },
  ready: 'Your board is ready: the same puzzle and the same score, in your browser.',
  personal: `The link works for ${LINK_HOURS} hours. Keep it to yourself, since whoever has it plays as you.`,
  local: `The link works on this computer for ${LINK_HOURS} hours, while the game is running here.`,
  open: 'Play in your browser',
  off: [
    'Whoever runs Wordtrail has not turned on the board in a browser. The whole game is here, with ',
    { command: 'puzzle' },
    '.',
  ] as Line,
};
