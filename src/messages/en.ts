import { DateTime } from 'luxon';
import { MAX_SIDE } from '../input/grids.ts';
import type { Problem } from '../input/problems.ts';
import { clip, excerpt } from '../input/text.ts';
import { formatTime } from '../input/times.ts';
import { LONGEST_LINE, LONGEST_WORD, MOST_WORDS, SHORTEST_WORD } from '../input/words.ts';
import { MIN_TARGETS, type Size } from '../puzzle/rules.ts';
import type { Schedule } from '../rules/calendar.ts';
import { IDLE_LIMIT, MOST_ALLOWED, type Pause } from '../rules/channel.ts';
import { CUSTOM_SIDE } from '../rules/custom.ts';
import type { Hint } from '../rules/hints.ts';
import { LIMITS, type Limit } from '../rules/limits.ts';
import { type Rank, SCORING_BONUS_WORDS } from '../rules/scoring.ts';
import type { Period, Standing } from '../rules/standings.ts';
import { hasReachedGoal, type Team } from '../rules/team.ts';
import type { Verdict } from '../rules/verdicts.ts';
import type { RevealedKeystone } from '../rules/views.ts';
import type { Cell } from '../search/grid.ts';
import type { Line } from './line.ts';

// Phrases that several sentences share.

const ORDINALS: Record<string, string> = { one: 'st', two: 'nd', few: 'rd' };
const ordinalRules = new Intl.PluralRules('en', { type: 'ordinal' });
const ordinal = (place: number) => `${place}${ORDINALS[ordinalRules.select(place)] ?? 'th'}`;

const count = (amount: number, noun: string) => `${amount} ${noun}${amount === 1 ? '' : 's'}`;
const quote = (typed: string) => `“${excerpt(typed)}”`;
const anyOf = (items: string[]) => new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(items);
const utcOffset = (hours: number) => `UTC${hours < 0 ? '−' : '+'}${Math.abs(hours)}`;
const nameOf = (name: string | null) => name ?? 'A player';
const tileAt = ([row, column]: Cell) => `row ${row + 1}, column ${column + 1}`;
const dateOf = (day: string) => DateTime.fromISO(day, { zone: 'utc', locale: 'en' }).toFormat('cccc d LLLL');

const whenOf = ({ days, time, zone }: Schedule) =>
  `${days === 'daily' ? 'every day' : 'on weekdays'} at ${formatTime(time)} ${zone}`;

/** A list that fits in a message however long it grows. */
const listOf = (items: string[], most: number) =>
  items.length > most ? `${items.slice(0, most).join(', ')} and ${items.length - most} more` : items.join(', ');

function duration(ms: number): string {
  const minutes = Math.ceil(ms / 60_000);
  if (minutes < 60) return count(minutes, 'minute');
  const hours = Math.floor(minutes / 60);
  if (hours < 48) return count(hours, 'hour') + (minutes % 60 > 0 ? ` ${count(minutes % 60, 'minute')}` : '');
  return count(Math.floor(hours / 24), 'day') + (hours % 24 > 0 ? ` ${count(hours % 24, 'hour')}` : '');
}

/** Follows a count of covered words, where one finder is not enough to cover a word. */
const findersNeeded = ({ threshold }: Team) => (threshold > 1 ? `, each found by ${threshold} people` : '');

const HOW_TO_JOIN = 'Spell words of 3 or more letters by joining tiles up, down, left or right.';
const WHAT_NOT_TO_DO = 'No diagonals, and no tile twice in a word.';
const BLOCKED = "That one is not in this game's word list.";
const POST = { command: 'post' };
const LONGEST_ECHO = 20;

const PERIODS: Record<Period, string> = { today: 'Today', week: 'This week', month: 'This month', all: 'All time' };

const RANKS: Record<Rank, string> = {
  Trailhead: 'Trailhead',
  Stroller: 'Stroller',
  Hiker: 'Hiker',
  Scout: 'Scout',
  Pathfinder: 'Pathfinder',
  Trailblazer: 'Trailblazer',
  Cartographer: 'Cartographer',
};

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
    case 'ownPosts':
      return `You can have Wordtrail post ${LIMITS.ownPosts.most} times in ten minutes. Please try again in ${wait}.`;
    case 'channelPosts':
      return `Members can have Wordtrail post here ${LIMITS.channelPosts.most} times in ten minutes. Please try again in ${wait}.`;
    case 'boards':
      return 'Your last board is still being designed. Please try again when it is ready, in a few seconds.';
  }
}

/** Each is clear without its emoji. */
function verdict(verdict: Verdict, rows: string[]): Line {
  const word = clip(verdict.word, LONGEST_ECHO);
  const tile = ([row, column]: Cell) => `the ${rows[row]?.[column]} in row ${row + 1}`;
  switch (verdict.kind) {
    case 'target':
      return ['✅ ', { strong: word }, ` +${verdict.points}`];
    case 'keystone':
      return ['🗝️ ', { strong: word }, ` +${verdict.points}: the keystone, for double points!`];
    case 'bonus':
      return verdict.points > 0
        ? ['✨ ', { strong: word }, ` +${verdict.points}: a bonus word`]
        : ['✨ ', { strong: word }, `: a bonus word, but only your first ${SCORING_BONUS_WORDS} score`];
    case 'repeat':
      return [`↩️ ${word}: already found`];
    case 'blocked':
      return [`❌ ${BLOCKED}`];
    case 'not-letters':
      return [`❌ ${quote(word)}: use only the letters A to Z.`];
    case 'too-short':
      return [`❌ ${word} is too short: words have ${SHORTEST_WORD} letters or more.`];
    case 'missing-letter':
      return [`❌ ${word}: there is no ${verdict.letter} on the board.`];
    case 'reused-tile':
      return [`❌ ${word} would use the same ${verdict.letter} tile twice.`];
    case 'diagonal':
      return [`❌ ${word} needs a diagonal, from ${tile(verdict.from)} to ${tile(verdict.to)}.`];
    case 'no-trail':
      return [
        `❌ ${word}: the trail only gets as far as ${clip(verdict.word.slice(0, verdict.reached), LONGEST_ECHO)}.`,
      ];
    case 'unlisted':
      return [`❌ ${word} has a good trail, but is not in the word list.`];
  }
}

// A command's `about` holds its summary, and a label for each option: 45 characters at most.

export const en = {
  problem,
  listOf,

  /** Words that people try as commands, by the command that they want. */
  otherNames: {
    guess: ['word', 'answer', 'try', 'submit'],
    puzzle: ['play', 'start', 'today', 'board', 'grid', 'words', 'game'],
    hint: ['clue'],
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
    closed: (number: number) => `Puzzle ${number} has closed. Nothing was scored.`,
    notAllUnderstood: (typed: string) => `${quote(typed)} was not understood, so nothing was done.`,
    overLimit,
    mayNotPost: 'You cannot send messages in this channel, so Wordtrail cannot post for you here.',
    notStored:
      'This game is no longer stored here, or a newer post has replaced this one. Press Play for the current puzzle.',
    noSuchPuzzle: 'That puzzle cannot be played here.',
    tryAgain: 'Wordtrail could not finish that just now. Please try again in a moment.',
    busy: 'Too many people are playing here at this moment. Please try again in a few seconds.',
    inDoubt:
      'Wordtrail lost its connection while saving that, so it may or may not have been saved. Look at your words or settings before you repeat it.',
  },

  buttons: {
    guess: 'Guess',
    hint: 'Hint',
    myWords: 'My words',
    leaderboard: 'Leaderboard',
    stats: 'Stats',
    help: 'Help',
    play: 'Play',
    define: 'Define a word',
    forget: 'Delete my data',
    carryOn: 'Continue',
  },

  /** How a player is doing, in parts that are joined into one line. */
  progress: {
    words: (found: number, targets: number) => `${found} of ${count(targets, 'word')}`,
    points: (points: number) => count(points, 'point'),
    rank: (rank: Rank) => RANKS[rank],
    towards: (rank: Rank, next: { rank: Rank; points: number }) =>
      `${RANKS[rank]}, ${next.points} to ${RANKS[next.rank]}`,
    place: (place: number) => `${ordinal(place)} today`,
  },

  guess: {
    about: { summary: 'Try one word or several', words: 'Your guess: one word or several' },
    verdict,
    goStraight: ' Go up, down, left or right.',
    streak: (puzzles: number) => `🔥 Streak: ${puzzles} puzzles in a row.`,
    newRank: (rank: Rank) => `🥾 New rank: ${RANKS[rank]}!`,
    topRank: (rank: Rank) => `🏆 You found every word! Top rank: ${RANKS[rank]}.`,
    teamGoal: '🎉 That takes the team to its goal!',
  },

  puzzle: {
    about: { summary: "Today's board and your words" },
    heading: (number: number, closesInMs: number): Line => [
      { strong: `Puzzle ${number}` },
      ` · closes in ${duration(closesInMs)}`,
    ],
    howToPlay: `${HOW_TO_JOIN} ${WHAT_NOT_TO_DO}`,
    spentTiles: 'Tiles in brackets are in none of the words you have left.',
    found: (words: string) => `Found: ${words}`,
    bonus: (words: string) => `Bonus: ${words}`,
    left(groups: { words: number; length: number }[]) {
      const parts = groups.map(({ words, length }, index) => `${words} with ${length}${index === 0 ? ' letters' : ''}`);
      return `Left: ${parts.join(', ')}`;
    },
    allFound: 'You found every word!',
    replaced: (number: number) => `Puzzle ${number} has closed. Here is the new one.`,
    playedIn: (channels: string[]): Line => [
      'Wordtrail is played in ',
      ...channels.flatMap((channel, index) => [index > 0 ? ', ' : '', { channel }]),
      '.',
    ],
    startHere: ['To start a game of its own here, use ', { command: 'puzzle' }, '.'] as Line,
  },

  hint: {
    about: { summary: 'A nudge toward a word, at no cost in points', show: 'The same hint again, or another word' },
    lines({ length, start, letters, more }: Hint): Line[] {
      const first = ['💡 Hint: ', { strong: `${letters}…` }, ` has ${length} letters and starts at ${tileAt(start)}.`];
      if (!more) return [first];
      return [first, ['clue' in more ? `Clue: ${more.clue}.` : `It ends at ${tileAt(more.end)}.`]];
    },
    left: (hints: number) => `${count(hints, 'hint')} left.`,
    leftForAnother: (hints: number) => `${count(hints, 'hint')} left, for another word.`,
    noneLeft: (words: number) => `No hints left. Find ${count(words, 'more word')} to earn one.`,
    noneToShow: 'You have no hint to show again.',
    allFound: 'You found every word. There is nothing left to hint.',
    deeper: 'Tell me more',
    another: 'Another word',
  },

  leaderboard: {
    about: {
      summary: 'Who is ahead: today, week, month or all',
      period: 'Today, unless you choose',
      to: 'Who sees it',
    },
    periods: PERIODS,
    heading: (period: Period, players: number): Line => [
      { strong: `Leaderboard · ${PERIODS[period]}` },
      players > 0 ? ` · ${count(players, 'player')}` : '',
    ],
    standing: ({ place, name, points }: Standing) => `${ordinal(place)} ${nameOf(name)} · ${count(points, 'point')}`,
    yourStanding: ({ place, name, points }: Standing) =>
      `${ordinal(place)} ${nameOf(name)} (you) · ${count(points, 'point')}`,
    tied: (players: number, points: number) => `and ${players} more with ${count(points, 'point')}`,
    join: 'Find a word to join them.',
    empty: 'Nobody has scored yet. Find a word to take the lead.',
    postIt: 'Post to channel',
  },

  stats: {
    about: { summary: 'Your streak, wins and recent scores' },
    none: 'No stats yet. Find a word to start your streak.',
    heading: 'Your stats in this channel',
    totals: (played: number, wins: number, keystones: number) =>
      `${count(played, 'puzzle')} played · ${count(wins, 'win')} · ${count(keystones, 'keystone')}`,
    streak: (streak: number, best: number) => `Streak: ${streak} (best ${best})`,
    longest: (word: string) => `Longest word: ${word}`,
    recent: (sparkline: string, scores: number[]) => `Recent scores: ${sparkline} ${scores.join(', ')}`,
    lastPuzzle: 'Last puzzle',
    shareToday: 'Share today',
  },

  recap: {
    about: { summary: "The last puzzle's answers" },
    none: 'This is the first puzzle here. Its answers come when it closes.',
    heading: (number: number, day: string): Line => [{ strong: `Puzzle ${number}` }, ` · ${dateOf(day)}`],
    place: (place: number, players: number) => `${ordinal(place)} of ${players}`,
    nobodyPlayed: 'Nobody played.',
    team(team: Team) {
      const ending = hasReachedGoal(team) ? 'goal reached!' : `${team.goal - team.covered} short of the goal.`;
      return `The team covered ${team.covered} of ${team.targets} words${findersNeeded(team)}: ${ending}`;
    },
    word: ({ word, finders }: { word: string; finders: number }) => `${word} (${finders})`,
    keystone: ({ word, meaning }: RevealedKeystone): Line => [
      'The keystone was ',
      { strong: word },
      meaning ? `: ${meaning}.` : '.',
    ],
    key: 'After each word is how many players found it.',
    found: (words: string): Line => [{ strong: 'You found: ' }, words],
    missed: (words: string): Line => [{ strong: 'You missed: ' }, words],
  },

  define: {
    about: { summary: 'What a word means', word: 'The word to look up' },
    blocked: BLOCKED,
    meaning: (word: string, base: string, meaning: string): Line => [
      { strong: word },
      `${base === word ? '' : `, from ${base}`}: ${meaning}.`,
    ],
    unknown: (word: string): Line => [
      `There is no definition of ${word} here. Try `,
      { label: 'Wiktionary', link: `https://en.wiktionary.org/wiki/${word.toLowerCase()}` },
      '.',
    ],
  },

  share: {
    about: { summary: 'Show the channel your progress, with no spoilers' },
    nothingYet: 'Find a word first, and you will have something to share.',
    heading: (name: string | null, number: number, rank: Rank): Line => [
      { strong: nameOf(name) },
      ` · Wordtrail ${number} · ${RANKS[rank]}`,
    ],
    keystone: '🗝️ keystone found',
    streak: (puzzles: number) => `🔥 ${puzzles} in a row`,
  },

  help: {
    about: { summary: 'The rules and the commands' },
    heading: 'How to play',
    rules: [
      HOW_TO_JOIN,
      WHAT_NOT_TO_DO,
      'A common word scores its length minus 2. The longest, the keystone, scores double.',
      `Other real words are bonus words: 1 point each, up to ${SCORING_BONUS_WORDS} a puzzle.`,
      'Only you see your guesses, wrong ones cost nothing, and everyone can score every word.',
    ],
    exampleBoard: { rows: ['CATF', 'BGES', 'ITAE'], trace: 'SEAT' },
    example: 'In this example SEAT scores 2: from the S go left, down, left. BAT would need a diagonal.',
    commands: 'Commands',
    forHosts: 'For hosts',
  },

  forget: {
    about: { summary: 'Delete what Wordtrail stores about you', confirm: 'Delete it now, without asking again' },
    warning: 'This deletes your name, words, scores and streaks, in every channel where you play. It cannot be undone.',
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
    greeting: 'Type words to guess them. /help lists the commands.\n/as NAME changes player, and /quit leaves.',
    playingAs: (name: string) => `Playing as ${name}.`,
  },
};
