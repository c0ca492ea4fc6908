// The page's sentences about signing in and out.

import { SIGN_IN_DAYS } from '../../sessions/features/links/rules.ts';
import { nameOf } from './phrases.ts';

export const signIn = {
  /** The label of the button that opens these settings, and their heading. */
  account: 'This browser',
  headings: {
    noLink: 'Open your board with your personal link',
    deadLink: 'This link is wrong, or has expired',
    ended: 'This browser is no longer signed in',
    signedOut: 'You have signed out',
  },
  notSent: (words: string[]) => `Not sent yet: ${words.join(', ')}.`,
  kept: 'Your words and your streak are kept, unless you deleted your data.',
  getLink: 'To get a link:',
  ways: [
    ['In your channel', 'Press Open board on the daily post'],
    ['On Discord', '/board'],
    ['On Slack', '/wordtrail board'],
  ],
  inTerminal: ['In a terminal', 'wordtrail play --web'],
  paste: 'Or paste your link here',
  open: 'Open',
  notALink: 'That is not a personal link. Yours has a # in it, followed by letters and digits.',
  fromApp:
    "Were you playing in Discord's or Slack's own browser? There, press the person icon at the top of the board, and then Use another browser.",
  instead: (name: string | null, channel: string) =>
    `That link is wrong, or has expired. You are playing as ${nameOf(name)}, in ${channel}.`,
  terminal: 'Terminal',
  lasts: `You can bookmark this page, or add it to your home screen. You stay signed in for ${SIGN_IN_DAYS} days after you last use Wordtrail in the channel.`,
  notRemembered: 'This browser refuses cookies, so it needs your link each time.',
  switchTo: 'Switch to',
  otherBrowser: 'Use another browser',
  copyLink: 'Copy my link',
  personal: 'Paste the link into the other browser. Keep it to yourself, since whoever has it plays as you.',
  signOut: 'Sign out',
  wouldLose: 'Signing out discards the words that are waiting to be sent.',
};
