import { formatTime } from '../../input/times.ts';
import { MIN_TARGETS, type Size } from '../../puzzle/rules.ts';
import type { Schedule } from '../../rules/calendar.ts';
import { MOST_ALLOWED, type Pause, type Settings } from '../../rules/channel.ts';
import { CUSTOM_SIDE } from '../../rules/custom.ts';
import type { Cell } from '../../search/grid.ts';
import type { Line } from '../line.ts';
import { count, tileAt } from './phrases.ts';

const whenOf = ({ days, time, zone }: Schedule) =>
  `${days === 'daily' ? 'every day' : 'on weekdays'} at ${formatTime(time)} ${zone}`;

const POST = { command: 'post' };
export const REMEDIES: Record<Pause, string> = {
  removed: 'Wordtrail was removed. Make sure that it has been added back.',
  'not-in-server': 'Add Wordtrail to this server again, with its invite link.',
  'no-permission': "In this channel's permissions, give Wordtrail View Channel, Send Messages and Attach Files.",
  'not-text-channel': 'This kind of channel takes no posts, so set Wordtrail up in a text channel.',
  'thread-archived': 'Reopen this thread.',
  'thread-locked': 'Unlock this thread.',
  'not-installed': 'Ask an admin to install Wordtrail again.',
  'not-invited': 'Type /invite @Wordtrail in this channel. (A direct message cannot have daily posts.)',
  archived: 'Unarchive this channel.',
  restricted: 'Ask an admin to let Wordtrail post in this channel.',
};

const WHO_STARTS: Record<Settings['rounds'], string> = {
  anyone: 'Anyone can start a timed round.',
  hosts: 'Only hosts can start a timed round.',
  off: 'Timed rounds are off.',
};

export const hosts = {
  setup: {
    about: {
      summary: 'Turn on daily posts, or see and change the settings',
      time: 'When each puzzle opens, such as 9am',
      zone: 'A city or time zone, such as New York',
      days: 'Which days get a new puzzle',
      size: 'Tiles along each side',
      posts: 'Off pauses the daily post',
      rounds: 'Who may start a timed round',
    },
    on: 'Daily posts are on.',
    off: 'Daily posts are off.',
    paused: 'Daily posts are paused.',
    schedule: (size: Size, schedule: Schedule) => `A new ${size}×${size} puzzle opens ${whenOf(schedule)}.`,
    whileOff: (size: Size, schedule: Schedule): Line => [
      'Nothing is posted here, but everyone can still play with ',
      { command: 'puzzle' },
      `. Its ${size}×${size} board changes ${whenOf(schedule)}.`,
    ],
    rounds: (who: Settings['rounds']) => WHO_STARTS[who],
    next: (time: number): Line => ['The next opens ', { time }, '.'],
    toResume: ['To turn the posts on: ', { command: 'setup posts:on' }] as Line,
    toChange: ['To change it, for example: ', { command: 'setup time:8:30 zone:London days:weekdays' }] as Line,
  },

  post: {
    about: { summary: "Post today's board again" },
    sent: "Today's board is posted.",
    delayed: "Today's board is delayed, and will be posted as soon as it can be.",
    unconfirmed: ["Today's board was sent, but not confirmed. If you cannot see it, use ", POST, '.'] as Line,
    filtered: [
      "⚠️ Today's board was not accepted, perhaps by a moderation filter. To try again, use ",
      POST,
      '.',
    ] as Line,
    refused: (pause: Pause): Line => [`⚠️ Wordtrail cannot post here. ${REMEDIES[pause]} Then use `, POST, '.'],
    invite: (link: string): Line => [
      "⚠️ This server has Wordtrail's commands but not its bot, so nothing can be posted. ",
      { label: 'Invite Wordtrail', link },
      ' to start the daily posts. Your scores stay.',
    ],
    paused: (pause: Pause): Line => [`⚠️ Daily posts are paused. ${REMEDIES[pause]} Then use `, POST, '.'],
  },

  allow: {
    about: {
      summary: 'Accept a missing word in this channel',
      word: 'The word to accept as a bonus word',
      remove: 'An allowed word to take back',
    },
    oneAtATime: 'Allow or take back one word at a time.',
    allowed: (word: string) => `${word} is a bonus word in this channel from now on.`,
    listed: (word: string) => `${word} is in the word list already.`,
    blocked: 'That word is blocked, and cannot be allowed.',
    full: `A channel can have ${MOST_ALLOWED} words of its own. Take one back first.`,
    removed: (word: string) => `${word} no longer counts here. Points already scored with it stand.`,
    notAllowed: (word: string) => `${word} is not one of this channel's own words.`,
    none: ['This channel has no words of its own. To add one: ', { command: 'allow word:…' }] as Line,
    heading: "This channel's own words",
    takeBack: 'Take one back',
  },

  custom: {
    about: {
      summary: 'Build the next puzzle from your own grid or word',
      grid: 'Rows of letters, like CATF/BGES/ITAE',
      word: 'A word to design the board around',
      next: 'Cancel a custom puzzle that is waiting',
    },
    setOrCancel: 'Give a custom puzzle or cancel one, not both.',
    gridOrWord: 'Give a grid or a word, not both. A word has no spaces in it.',
    waiting: 'The next puzzle is a custom one. Setting another replaces it.',
    withWord: ['To hide your own word in the next puzzle: ', { command: 'custom word:BIRTHDAY' }] as Line,
    withGrid: ['To use your own grid: ', { command: 'custom grid:CATF/BGES/ITAE' }] as Line,
    accepted(targets: number, keystone: string | null) {
      const longest = keystone ? `Its keystone is ${keystone}.` : 'It has no keystone, because its longest words tie.';
      return `The next puzzle is set, with ${count(targets, 'word')} to find. ${longest}`;
    },
    wrongSize: `A custom grid needs ${CUSTOM_SIDE.fewest} to ${CUSTOM_SIDE.most} tiles along each side.`,
    fewTargets: (targets: number) =>
      `That grid holds ${count(targets, 'common word')}. A puzzle needs at least ${MIN_TARGETS}.`,
    blockedTrail: (start: Cell) => `That grid holds a blocked word, starting at ${tileAt(start)}. Change a tile there.`,
    blockedWord: 'That word is blocked, and cannot be used.',
    noFit: 'No good board fits around that word. Try a shorter word, or a larger size in the settings.',
    cancel: 'Cancel it',
    cancelled: 'The next puzzle will be an ordinary one.',
  },
};
