// Sentences that only the page uses.

import { SCORING_BONUS_WORDS } from '../../rules/scoring.ts';
import { hasReachedGoal, type TeamProgress } from '../../rules/team-goal.ts';
import { LINK_HOURS } from '../../sessions/features/links/rules.ts';
import { clock } from '../neutral.ts';
import { count, dailyName, duration, findersNeeded, listOf, nameOf } from './phrases.ts';
import { roundsAndRecaps } from './rounds-and-recaps.ts';

const HOUR = 3_600_000;
const MOST_LISTED = 6;

/** Formats the time left briefly, because it shares a phone's top line with the title. */
function timeLeft(ms: number): string {
  const minutes = Math.ceil(ms / 60_000);
  if (minutes > 60 && minutes < 120) return `1 h ${minutes - 60} min`;
  return duration(ms < 2 * HOUR ? ms : ms - (ms % HOUR));
}

export const page = {
  title: dailyName,
  closesIn: (ms: number) => `Closes in ${timeLeft(ms)}`,
  loading: 'Opening your board…',
  noScript: 'The board needs JavaScript. The whole game can also be played in chat.',

  noLink: {
    missing: 'This page needs your personal link',
    dead: 'This link is wrong, or has expired',
    notSent: (words: string[]) => `Not sent, so still to trace: ${words.join(', ')}.`,
    lasts: `A link works for ${LINK_HOURS} hours, and your words are kept when it ends. To get a new one:`,
    ways: [
      ['In your channel', 'Press Open board on the daily post'],
      ['On Discord', '/board'],
      ['On Slack', '/wordtrail board'],
      ['In a terminal', 'wordtrail play --web'],
    ],
  },

  gameOff: {
    heading: 'A host has switched this game off',
    kept: 'Your words and your streak are kept. The board returns here if it is switched back on.',
  },

  offline: {
    badge: (isOffline: boolean, words: number) =>
      [isOffline && 'Offline', words > 0 && `${words} waiting`].filter(Boolean).join(' · '),
    atFirst: 'Wordtrail cannot be reached. This page will keep trying.',
    notNow: 'Wordtrail cannot be reached just now. Please try again in a moment.',
    waiting: (words: number) => `${count(words, 'word')} waiting`,
    untilBack: (words: string[]) => `To be sent when Wordtrail is back: ${listOf(words, MOST_LISTED)}`,
    untilAllowed: (words: string[]) => `That was fast. To be sent within a minute: ${listOf(words, MOST_LISTED)}`,
  },

  sent: {
    heading: (words: number) => `${count(words, 'word')} sent`,
    found: (words: string[]) => `Found: ${listOf(words, MOST_LISTED)}.`,
    notScored: (words: string[]) => `Not scored: ${listOf(words, MOST_LISTED)}.`,
    tooLate: 'Too late',
    late: (words: string[]) => `${listOf(words, MOST_LISTED)} arrived after the puzzle closed, and did not score.`,
  },

  board: {
    label: 'Board',
    invitation: 'Drag through the letters to make a word',
    newPuzzle: 'New puzzle',
    opened: {
      daily: roundsAndRecaps.past.backOnToday,
      round: 'Go! A word that nobody else finds scores double.',
      practice: 'This board is your own, and counts toward nothing.',
    },
    revealed: 'The words that you missed are under Words, with dashed edges. Choose one to see its trail.',
    starts: (words: number) => `${count(words, 'missing word')} can start here`,
    spent: 'in none of the words you have left',
    hinted: 'your hint starts here',
  },

  /** `found` and `keystone` share one line under the theme's title, so they must be short. */
  theme: {
    found: (found: number, words: number) => `${found} of ${count(words, 'theme word')}`,
    keystone: { toFind: 'keystone to find', found: 'keystone found', missed: 'keystone missed' },
    word: 'on the theme',
    link: 'The link:',
  },

  tools: {
    hint: (left: number | 'unlimited') => (left === 'unlimited' ? 'Hint' : `Hint · ${left}`),
    rotate: 'Rotate',
    share: 'Share',
    copied: 'Copied',
    pasteIt: 'Paste it anywhere: it gives no word away.',
    copyIt: 'Copy this, and paste it anywhere. It gives no word away.',
    close: 'Close',
  },

  tabs: { label: 'Your game', words: 'Words', scores: 'Scores', past: 'Past', help: 'Help' },

  round: {
    begun: (number: number) => `Round ${number} has begun. Press Join round, above, to play it.`,
    join: (ms: number) => `Join round · ${clock(ms)}`,
    go: 'No words yet',
    best: (points: number) => `top score ${points}`,
    over: "Time's up",
    beforeDoubling: 'Before doubling',
    youScored: (points: number) => `You scored ${count(points, 'point')}.`,
    scores: (number: number) => `Round ${number}, before doubling`,
    rematch: 'For another, press Rematch in the channel.',
  },

  past: {
    practising(copyOf: number | null, isOver: boolean) {
      const state = isOver ? 'Finished' : 'Counts toward nothing';
      return copyOf === null ? state : `${dailyName(copyOf)}${isOver ? ' · finished' : ''}`;
    },
    countsForNothing: 'A board of your own, with unlimited hints. It counts toward nothing.',
    replaces: 'You have an unfinished practice. Starting another replaces it.',
    replaced: 'That practice has been replaced by another.',
    carryOn: 'Carry on',
    newBoard: (size: number) => `New ${size}×${size}`,
    heading: 'Past puzzles',
    which: 'Puzzle',
    foundBy: (players: number) => `Found by ${count(players, 'player')}.`,
    trailOf: (word: string, rows: string[]) => `The trail of ${word}, on the board ${rows.join(', ')}.`,
  },

  words: {
    length: (letters: number) => `${letters} letters`,
    keystone: 'the keystone',
    withKeystone: 'one is the keystone',
    keystoneFoundBy: (names: (string | null)[]) => `found by ${listOf(names.map(nameOf), 3)}`,
    left: (words: number) => (words > 0 ? `${words} left` : 'all found'),
    missed: (words: number) => `${words} missed`,
    wasMissed: 'missed',
    bonus: 'Bonus',
    scoring: (words: number) => `${Math.min(words, SCORING_BONUS_WORDS)} of ${SCORING_BONUS_WORDS} scoring`,
    toHint: (words: number) => `${count(words, 'more bonus word')} ${words === 1 ? 'earns' : 'earn'} a hint.`,
    noMeaning: 'There is no definition of it here.',
    suggest: 'Suggest it',
    lookUp: 'Look it up in Wiktionary',
  },

  scores: {
    period: 'Period',
    measure: 'Ranked by',
    noTeam: 'No team',
    yourTeam: 'Your team',
    name: nameOf,
    teamGoal: 'Team goal',
    team(team: TeamProgress, players: number) {
      const tally = hasReachedGoal(team) ? `Reached, with ${team.covered}` : `${team.covered} of ${team.goal}`;
      return `${tally} words${findersNeeded(team)} · ${players} playing`;
    },
  },

  help: {
    example: 'An example. From the S, the trail goes left, down and left to spell SEAT.',
    rule: 'Drag through 3 or more tiles to spell a word: up, down, left or right. No diagonals, and no tile twice. Let go to guess.',
    sections: [
      {
        heading: 'The theme',
        lines: [
          'Find the keystone and every theme word to solve the theme, and learn what links them.',
          'A diamond marks a theme word, and a star marks the keystone. Hints lead to them first.',
        ],
      },
      {
        heading: 'Other ways to play',
        lines: [
          'Tap tiles one by one, and the last again to guess.',
          'Type a word and press Enter. Backspace undoes a letter, and Escape the word.',
          'Move with the arrow keys, and press Space to tap.',
        ],
      },
      {
        heading: 'What the tiles tell you',
        lines: [
          'A dashed tile is in none of the words you have left.',
          'From Hiker up, a number says how many of them can start there.',
          'A question mark is where your hint starts. Hints cost no points.',
        ],
      },
    ],
    /** Help with accents, keyed by the board's language. */
    accents: {
      es: 'Accents make no difference, but Ñ is a tile of its own. With no Ñ key, type ~ and then N.',
      fr: 'Accents make no difference, and Œ is O and then E.',
    },
    orElse: 'You can also tap the tiles, or type. Wrong guesses cost nothing.',
    scoringHeading: 'Scoring',
    playingAs: (name: string | null) =>
      `${name ? `You are playing as ${name}. ` : ''}This is the same puzzle and the same score as in chat.`,
    start: 'Play',
  },
};
