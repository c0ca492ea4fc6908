import type { Line } from '../../line.ts';

const DISPLACED: Line = [
  'The game that was here has gone there, switched off, with nothing lost. ',
  { command: 'setup game:on' },
  ' there starts it again.',
];

export const move = {
  about: { summary: "Bring another channel's game to this one", from: 'The channel where the game is now' },
  done: (from: string, hadGameHere: boolean): Line[] => [
    ['The game from ', { channel: from }, ' is now here, with its numbering, scores, streaks and settings.'],
    ['That channel now points players here, and links to the board in a browser have ended.'],
    ...(hadGameHere ? [DISPLACED] : []),
    ['To undo it, use ', { command: 'move' }, ' there.'],
  ],
  refused: {
    'same-channel': 'That is this channel. Use the command in the new channel, and name the old one.',
    'no-game':
      'There is no game to move in that channel, or it is in another server or workspace. Use the command in the new channel, and name the old one.',
    round: 'A round is on in one of the two channels. Try again when its results are posted.',
    overtaken: 'Another host has just moved one of these games, so nothing more was moved.',
  },
  wrongEnd: 'A game is fetched, not sent. Use the command in the new channel, and name this one.',
  otherServer: 'That channel is not in this server. A game can move only within its own.',
  hostOfBoth: 'Only a host of both channels can move a game, and you are not a host of that one.',
  oneChannel: 'A terminal has no channels to move a game between.',
};
