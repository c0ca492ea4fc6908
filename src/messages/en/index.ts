import { MAX_SIDE } from '../../input/grids.ts';
import type { Problem } from '../../input/problems.ts';
import { excerpt } from '../../input/text.ts';
import { formatTime } from '../../input/times.ts';
import { LONGEST_LINE, LONGEST_WORD, MOST_WORDS, SHORTEST_WORD } from '../../input/words.ts';
import { MIN_TARGETS, type Size } from '../../puzzle/rules.ts';
import type { Schedule } from '../../rules/calendar.ts';
import { IDLE_LIMIT, MOST_ALLOWED, type Pause, type Settings } from '../../rules/channel.ts';
import { CUSTOM_SIDE } from '../../rules/custom.ts';
import { LIMITS, LINK_HOURS, type Limit } from '../../rules/limits.ts';
import type { Kind } from '../../rules/puzzle.ts';
import type { CallOff } from '../../rules/rounds.ts';
import { hasReachedGoal, type Team } from '../../rules/team.ts';
import type { Cell } from '../../search/grid.ts';
import type { Stats } from '../../sessions/index.ts';
import type { Line } from '../line.ts';
import {
  count,
  dateOf,
  duration,
  findersNeeded,
  HOW_TO_JOIN,
  listOf,
  nameOf,
  quote,
  tileAt,
  WHAT_NOT_TO_DO,
} from './phrases.ts';
import { play } from './play.ts';
import { remind } from './reminders.ts';

const anyOf = (items: string[]) => new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(items);
const utcOffset = (hours: number) => `UTC${hours < 0 ? '−' : '+'}${Math.abs(hours)}`;

const whenOf = ({ days, time, zone }: Schedule) =>
  `${days === 'daily' ? 'every day' : 'on weekdays'} at ${formatTime(time)} ${zone}`;

const POST = { command: 'post' };
const REMEDIES: Record<Pause, string> = {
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

function problem(problem: Problem): string {
  switch (problem.kind) {
    case 'no-guess':
      return 'Type a word to guess, using the letters A to Z.';
    case 'guess-too-long':
      return `Guess up to ${MOST_WORDS} words and ${LONGEST_LINE} characters at a time. Nothing was scored.`;
    case 'not-one-word':
      return `Give one word of ${SHORTEST_WORD} to ${LONGEST_WORD} letters, with no spaces or digits.`;
    case 'line-too-long':
      return `Keep it to ${LONGEST_LINE} characters.`;
    case 'not-a-time':
      return `${quote(problem.typed)} is not a time of day. Try 9am, 09:00 or 9.30 pm.`;
    case 'not-a-puzzle':
      return `${quote(problem.typed)} is not a puzzle. Give its number, such as 12, or yesterday.`;
    case 'not-minutes':
      return `${quote(problem.typed)} is not a length for a round. Give ${problem.fewest} to ${problem.most} whole minutes.`;
    case 'unknown-zone':
      return `${quote(problem.typed)} is not a known time zone. Try the largest city in yours, such as New York or Europe/London.`;
    case 'zone-offset':
      return `An offset like ${quote(problem.typed)} would drift when the clocks change. Name a city, such as Berlin.`;
    case 'reversed-offset':
      return `${quote(problem.typed)} means ${utcOffset(-problem.hours)}, not ${utcOffset(problem.hours)}. Which do you mean? Name a city in your zone, such as Berlin.`;
    case 'ambiguous-zone':
      return `${quote(problem.typed)} could mean ${anyOf(problem.choices)}. Try again with yours.`;
    case 'not-a-choice':
      return `${quote(problem.typed)} is not one of the choices: ${problem.choices.join(', ')}.`;
    case 'given-twice':
      return `${quote(problem.typed)} is given twice. Give it once.`;
    case 'no-such-option':
      return `There is no option ${quote(problem.typed)}. This command takes: ${problem.options.join(', ')}.`;
    case 'not-understood':
      return `${quote(problem.typed)} was not understood: it is not a value for ${anyOf(problem.options)}.`;
    case 'which-option': {
      const named = problem.options.map((name) => `${name}:${excerpt(problem.typed)}`);
      return `${quote(problem.typed)} could mean ${anyOf(named)}. Try again with the one you mean.`;
    }
    case 'empty-grid':
      return 'The grid is empty: give its rows of letters, like CATF/BGES/ITAE.';
    case 'grid-too-large':
      return `That grid is too large: use at most ${MAX_SIDE} rows of ${MAX_SIDE} letters.`;
    case 'not-a-grid':
      return `Give a grid like CATF/BGES/ITAE, or one word of ${SHORTEST_WORD} to ${LONGEST_WORD} letters, with no spaces or digits.`;
    case 'stray-character': {
      const character = /\p{C}/u.test(problem.character) ? 'an unprintable character' : `"${problem.character}"`;
      return `Row ${problem.row} has ${character} in it: use only the letters A to Z.`;
    }
    case 'ragged-row':
      return `Row ${problem.row} has ${count(problem.length, 'letter')} but row 1 has ${problem.width}: make every row the same length.`;
  }
}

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

function closed(kind: Kind, number: number): string {
  const endings = {
    daily: `Puzzle ${number} has closed.`,
    round: play.round.over(number),
    practice: play.practice.over,
  };
  return `${endings[kind]} Nothing was scored.`;
}

function notPast(asked: number, today: number): string {
  if (asked === today) return `Puzzle ${today} is still open. Its answers come when it closes.`;
  if (today === 1) return `No puzzle has closed here yet: today's is the first.`;
  return `There is no puzzle ${asked} here. ${today === 2 ? 'Only puzzle 1 has' : `Puzzles 1 to ${today - 1} have`} closed.`;
}

function calledOff(why: CallOff): string {
  if (why === 'delayed')
    return 'There is no round, because it could not be posted just now. Please try again in a moment.';
  if (why === 'filtered')
    return 'There is no round, because its post was not accepted, perhaps by a moderation filter.';
  return `There is no round, because Wordtrail cannot post here. ${REMEDIES[why]} Then try again.`;
}

/** A colleague's longest word may be one of today's, so only its length is given. */
function beside(you: Stats, name: string | null, other: Stats) {
  const line = (label: string, figure: (stats: Stats) => number | string) =>
    `${label}: you ${figure(you)} · ${nameOf(name)} ${figure(other)}`;
  return [
    { strong: `You and ${nameOf(name)} in this channel` },
    line('Puzzles played', ({ played }) => played),
    line('Points', ({ points }) => points),
    line('Wins', ({ wins }) => wins),
    line('Keystones', ({ keystones }) => keystones),
    line('Streak', ({ streak, bestStreak }) => `${streak} (best ${bestStreak})`),
    line('Longest word, in letters', ({ longest }) => longest.length),
    line('Rounds won', ({ roundsWon }) => roundsWon),
  ];
}

const WHO_STARTS: Record<Settings['rounds'], string> = {
  anyone: 'Anyone can start a timed round.',
  hosts: 'Only hosts can start a timed round.',
  off: 'Timed rounds are off.',
};

// A command's `about` holds its summary, and a label for each option: 45 characters at most.

export const en = {
  ...play,
  problem,
  remind,

  /** Words that people try as commands, by the command that they want. */
  otherNames: {
    guess: ['word', 'answer', 'try', 'submit'],
    puzzle: ['play', 'start', 'today', 'grid', 'words', 'game'],
    board: ['web', 'link', 'browser', 'open', 'page'],
    hint: ['clue'],
    round: ['race', 'timed', 'rematch', 'join'],
    practice: ['solo', 'training'],
    'practice reveal:yes': ['reveal'],
    remind: ['reminder', 'reminders', 'notify'],
    leaderboard: ['score', 'scores', 'top', 'rank', 'ranking', 'standings', 'lb'],
    stats: ['statistics', 'streak', 'profile', 'me'],
    recap: ['yesterday', 'answers', 'results', 'solution'],
    define: ['definition', 'meaning'],
    help: ['rules', 'commands', 'how', 'info', 'about', 'h'],
    forget: ['delete', 'privacy'],
    setup: ['settings', 'config', 'configure', 'options', 'schedule', 'time', 'timezone'],
    'setup posts:off': ['stop', 'pause', 'off', 'disable', 'mute', 'unsubscribe'],
    'setup posts:on': ['resume', 'on', 'enable', 'subscribe'],
  } as Record<string, string[]>,

  refusals: {
    noSuchCommand: (typed: string) => `There is no ${quote(typed)} command.`,
    didYouMean: (command: string): Line => ['Did you mean ', { command }, '?'],
    otherCommands: ['To try a word, use /guess. To see the rest, use ', { command: 'help' }, '.'] as Line,
    leftOut: (command: string, typed: string) => `${quote(typed)} was left out: ${command} has no use for it.`,
    noGameHere: 'There is no game here. Play Wordtrail in a channel of a server that has added it.',
    hostsOnly: 'Only a host can do that: an admin, or whoever set Wordtrail up here. Guests cannot host.',
    closed,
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
  },

  buttons: {
    openBoard: 'Open board',
    guess: 'Guess',
    hint: 'Hint',
    myWords: 'My words',
    leaderboard: 'Leaderboard',
    stats: 'Stats',
    help: 'Help',
    play: 'Play',
    define: 'Define a word',
    forget: 'Delete my data',
    share: 'Share',
    carryOn: 'Continue',
  },

  /** When a round is asked for, and is not simply posted. */
  noRound: {
    off: 'A host has turned rounds off in this channel.',
    hostsOnly: 'Only a host can start a round in this channel. Anyone can join one.',
    calledOff,
    unconfirmed: [
      'Its post may not have arrived. If it is missing, the others can join with ',
      { command: 'round' },
      '.',
    ] as Line,
  },

  board: {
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
  },

  stats: {
    about: { summary: 'Your streak, wins and recent scores', player: 'A colleague to compare with' },
    none: 'No stats yet. Find a word to start your streak.',
    heading: 'Your stats in this channel',
    totals: (played: number, wins: number, keystones: number) =>
      `${count(played, 'puzzle')} played · ${count(wins, 'win')} · ${count(keystones, 'keystone')}`,
    streak: (streak: number, best: number) => `Streak: ${streak} (best ${best})`,
    longest: (word: string) => `Longest word: ${word}`,
    recent: (sparkline: string, scores: number[]) => `Recent scores: ${sparkline} ${scores.join(', ')}`,
    roundsWon: (rounds: number) => `Rounds won: ${rounds}`,
    beside,
    unknown: (name?: string) =>
      name ? `Nobody called ${quote(name)} has played in this channel.` : 'They have not played in this channel.',
    several: (name = '') => `More than one player is called ${quote(name)}. Press Compare to pick one.`,
    pick: (typed: string) => `Pick the person that you mean by ${quote(`@${typed}`)}.`,
    compare: 'Compare',
    lastPuzzle: 'Last puzzle',
    shareToday: 'Share today',
  },

  forget: {
    about: { summary: 'Delete what Wordtrail stores about you', confirm: 'Delete it now, without asking again' },
    warning:
      'This deletes your name, words, scores, streaks, practice and reminders, in every channel where you play. It cannot be undone.',
    kept: "If you took hints in today's puzzle, Wordtrail remembers how many, without your name, until it closes.",
    cancel: 'Keep playing',
    done: 'Your data is deleted. Messages already posted in channels stay there.',
  },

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

  /** The public posts. */
  daily: {
    title: (number: number) => `Wordtrail ${number}`,
    heading: (number: number, day: string): Line => [{ strong: `Wordtrail ${number}` }, ` · ${dateOf(day)}`],
    howToPlay: `${HOW_TO_JOIN} ${WHAT_NOT_TO_DO} Press Guess to play: only you see your words.`,
    howToPlayWithPage: `${HOW_TO_JOIN} ${WHAT_NOT_TO_DO} Press Open board to trace them, or Guess to type them: only you see your words.`,
    shortRule: 'Join tiles up, down, left or right: no diagonals.',
    playing: (players: number) => (players > 0 ? `${players} playing so far.` : 'Nobody has played yet.'),
    boardAlt: (rows: string[]) =>
      `Today's board. ${rows.map((row, index) => `Row ${index + 1}: ${[...row].join(' ')}.`).join(' ')}`,
    closes: (targets: number, time: number): Line => [`${count(targets, 'word')} to find. Closes `, { time }, '.'],
    teamGoal(meter: string, team: Team) {
      const tally = hasReachedGoal(team) ? `reached, with ${team.covered}` : `${team.covered} of ${team.goal}`;
      return `Team goal: ${meter} ${tally} words${findersNeeded(team)}`;
    },
    keystone(isHostsWord: boolean, length: number, finders: (string | null)[]) {
      const what = isHostsWord ? `your host's word, of ${length} letters` : 'the longest word';
      return `🗝️ Keystone (${what}): ${finders.length > 0 ? `found by ${listOf(finders.map(nameOf), 5)}` : 'not found yet'}`;
    },
    results: (number: number) => `Results of Wordtrail ${number}`,
    unfound: (words: string[]) => `Nobody found: ${words.join(', ')}`,
    weekWon: (names: (string | null)[], points: number) =>
      `👑 Last week was won by ${listOf(names.map(nameOf), 3)}, with ${count(points, 'point')}.`,
    monthWon: (names: (string | null)[], points: number) =>
      `🏅 Last month was won by ${listOf(names.map(nameOf), 3)}, with ${count(points, 'point')}.`,
    trailCaption: (keystone: string) => `Last time: ${keystone}`,
    trailAlt: (number: number, keystone: string) =>
      `The board of Wordtrail ${number}, with the trail of its keystone, ${keystone}.`,
    goalReached: (number: number, team: Team): Line => [
      '🎉 ',
      { strong: 'Team goal reached!' },
      ` Together you have covered ${team.covered} of the ${team.targets} words in Wordtrail ${number}${findersNeeded(team)}.`,
    ],
    farewell: `Nobody has played the last ${IDLE_LIMIT} puzzles, so the daily posts have stopped. Play to bring them back.`,
  },

  forms: {
    submit: 'Enter',
    close: 'Close',
    blank: 'That was blank. Type something first.',
    wait: 'One moment…',
    late: 'Sorry for the wait. Press Continue to type your answer.',
    notOpened: 'The form did not open. Please press again.',
  },

  postedToChannel: 'Posted to the channel.',
  postUnconfirmed: 'That may not have been posted. Look in the channel before you send it again.',

  /** What only one platform has cause to say. */
  slack: {
    description: 'A daily word search for your team',
    mainCommand: 'Play the daily word search',
    notInstalled: 'Wordtrail is not installed here. Ask an admin to add it again.',
    notPosted: 'That could not be posted. Invite Wordtrail to the channel, or use the command there.',
  },
  terminal: {
    greeting:
      'Type words to guess them, or /board to trace them in your browser.\n/help lists the commands, /as NAME changes player, and /quit leaves.',
    serving: 'Press Ctrl-C to stop. Your progress is kept.',
    playingAs: (name: string) => `Playing as ${name}.`,
  },
};
