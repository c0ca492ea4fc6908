import { LINK_HOURS } from '../../../sessions/features/links/rules.ts';
import type { Line } from '../../line.ts';

export const links = {
  about: {
    summary: 'Trace words with a finger, in your browser',
    reset: 'End all your links and browser sign-ins',
  },
  ready: 'Your board is ready: the same puzzle and the same score, in your browser.',
  lasts: `Open the link within ${LINK_HOURS} hours, and that browser stays signed in.`,
  personal: [
    'Keep it to yourself: whoever has it plays as you. ',
    { command: 'board reset:yes' },
    ' ends all your links and sign-ins.',
  ] as Line,
  local: `Open the link on this computer within ${LINK_HOURS} hours. The page works while the game is running here.`,
  wasReset: 'All your links have ended, and all your browsers are signed out, in every channel. Your scores are kept.',
  startAgain: ['For a new link, use ', { command: 'board' }, '.'] as Line,
  open: 'Play in your browser',
  off: [
    'Whoever runs Wordtrail has not turned on the board in a browser. The whole game is here, with ',
    { command: 'puzzle' },
    '.',
  ] as Line,
};
