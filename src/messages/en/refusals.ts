import type { Kind } from '../../rules/kinds.ts';
import { LIMITS, type Limit } from '../../rules/limits.ts';
import type { Line } from '../line.ts';
import { count, dailyName, duration, quote } from './phrases.ts';
import { play } from './play.ts';

function overLimit(limit: Limit, waitMs: number): string {
  const wait = waitMs <= 60_000 ? count(Math.ceil(waitMs / 1000), 'second') : duration(waitMs);
  switch (limit) {
    case 'words':
      return `That is over ${LIMITS.words.most} words a minute. Nothing was scored: try again in ${wait}.`;
    case 'commands':
      return `That is over ${LIMITS.commands.most} commands a minute. Please try again in ${wait}.`;
    case 'requests':
      return `That is over ${LIMITS.requests.most} requests a minute. Please try again in ${wait}.`;
    case 'ownPosts':
      return `You can have Wordtrail post ${LIMITS.ownPosts.most} times in ten minutes. Please try again in ${wait}.`;
    case 'channelPosts':
      return `Members can have Wordtrail post here ${LIMITS.channelPosts.most} times in ten minutes. Please try again in ${wait}.`;
    case 'rounds':
      return `A channel can have ${LIMITS.rounds.most} rounds an hour. Please try again in ${wait}.`;
    case 'boards':
      return 'Your last board is still being designed. Please try again when it is ready, in a few seconds.';
  }
}

function over(kind: Kind, number: number): string {
  const endings = {
    daily: `${dailyName(number)} has closed.`,
    round: play.round.over(number),
    practice: play.practice.over,
  };
  return endings[kind];
}

function notPast(asked: number, today: number): string {
  if (asked === today) return `${dailyName(today)} is still open. Its answers come when it closes.`;
  if (today === 1) return 'No puzzle has closed here yet: this one is the first.';
  return `There is no ${dailyName(asked)} here. The latest to close is ${dailyName(today - 1)}.`;
}

export const refusals = {
  noSuchCommand: (typed: string) => `There is no ${quote(typed)} command.`,
  didYouMean: (command: string): Line => ['Did you mean ', { command }, '?'],
  otherCommands: ['To try a word, use /guess. To see the rest, use ', { command: 'help' }, '.'] as Line,
  leftOut: (command: string, typed: string) => `${quote(typed)} was left out: ${command} has no use for it.`,
  noGameHere: 'There is no game here. Play Wordtrail in a channel of a server that has added it.',
  hostsOnly: 'Only a host can do that.',
  over,
  closed: (kind: Kind, number: number) => `${over(kind, number)} Nothing was scored.`,
  notPast,
  notAllUnderstood: (typed: string) => `${quote(typed)} was not understood, so nothing was done.`,
  overLimit,
  mayNotPost: 'You cannot send messages in this channel, so Wordtrail cannot post for you here.',
  notStored:
    'This game is no longer stored here, or a newer post has replaced this one. Press Play for the current puzzle.',
  noSuchPuzzle: 'That puzzle cannot be played here.',
  duplicate: 'That has been done already.',
  deadLink: 'This link is wrong, or has expired.',
  unreadable: 'That request could not be read. Reload the page, and try again.',
  tryAgain: 'Wordtrail could not finish that just now. Please try again in a moment.',
  busy: 'Too many people are playing here at this moment. Please try again in a few seconds.',
  inDoubt:
    'Wordtrail lost its connection while saving that, so it may or may not have been saved. Look at your words or settings before you repeat it.',
};
