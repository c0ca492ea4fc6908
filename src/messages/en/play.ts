// Sentences that chat and the page share. The page's bundle includes this file, so nothing here may need Node.

import type { Cell } from '../../engine/search/grid.ts';
import type { Definition } from '../../engine/words/definitions.ts';
import type { Language } from '../../engine/words/languages.ts';
import { SHORTEST_WORD } from '../../engine/words/languages.ts';
import { clip } from '../../input/text.ts';
import type { Hint } from '../../rules/hints.ts';
import { BONUS_WORDS_PER_HINT, type Rank, SCORING_BONUS_WORDS } from '../../rules/scoring.ts';
import type { Season } from '../../rules/seasons.ts';
import type { Period, Standing } from '../../rules/standings.ts';
import type { Starts } from '../../rules/tiles.ts';
import type { Verdict } from '../../rules/verdicts.ts';
import type { Line } from '../line.ts';
import { wiktionaryLink } from '../neutral.ts';
import { practice } from './features/practice.ts';
import {
  BLOCKED,
  count,
  duration,
  HOW_TO_JOIN,
  LANGUAGE_NAMES,
  listOf,
  nameOf,
  ordinal,
  quote,
  seasonName,
  tileAt,
  WHAT_NOT_TO_DO,
} from './phrases.ts';
import { roundsAndRecaps } from './rounds-and-recaps.ts';
import { theme } from './theme.ts';

const LONGEST_ECHO = 20;

const PERIODS: Record<Period, string> = {
  today: 'Today',
  week: 'This week',
  month: 'This month',
  season: 'Season',
  all: 'All time',
  yesterday: 'Last puzzle',
  'last week': 'Last week',
  'last month': 'Last month',
  'last season': 'Last season',
};

const RANKS: Record<Rank, string> = {
  Trailhead: 'Trailhead',
  Stroller: 'Stroller',
  Hiker: 'Hiker',
  Scout: 'Scout',
  Pathfinder: 'Pathfinder',
  Trailblazer: 'Trailblazer',
  Cartographer: 'Cartographer',
};

/** Returns a hint's sentences. The first has no subject, because it follows the word's opening letters. */
function hintSentences({ length, start, isOnTheme, more }: Hint): string[] {
  const first = `${isOnTheme ? 'is on the theme, ' : ''}has ${length} letters and starts at ${tileAt(start)}.`;
  if (!more) return [first];
  return [first, 'clue' in more ? `Clue: ${more.clue}.` : `It ends at ${tileAt(more.end)}.`];
}

function bonusText(points: number, toHint?: number): string {
  const text = points > 0 ? ` +${points}: a bonus word` : ': a bonus word';
  if (toHint === 0) return `${text}. You have earned a hint!`;
  return points > 0 || toHint === undefined
    ? text
    : `${text}. ${toHint} more ${toHint === 1 ? 'earns' : 'earn'} a hint.`;
}

/** Returns the line for one guessed word. The line must be clear without its emoji, which the page strips. */
function verdict(verdict: Verdict, rows: string[]): Line {
  const word = clip(verdict.spelled, LONGEST_ECHO);
  const tile = ([row, column]: Cell) => `the ${rows[row]?.[column]} in row ${row + 1}`;
  switch (verdict.kind) {
    case 'target':
      return ['✅ ', { strong: word }, ` +${verdict.points}`];
    case 'keystone':
      return ['🗝️ ', { strong: word }, ` +${verdict.points}: the keystone, for double points!`];
    case 'theme': {
      const left = verdict.left > 0 ? `${count(verdict.left, 'theme word')} left.` : 'That was the last theme word.';
      return ['🧩 ', { strong: word }, ` +${verdict.points}: on the theme, for double points! ${left}`];
    }
    case 'bonus':
      return ['✨ ', { strong: word }, bonusText(verdict.points, verdict.toHint)];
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
    case 'name':
      return [`❌ ${word} has a good trail, but names are not in the game.`];
    case 'unlisted':
      return [`❌ ${word} has a good trail, but is not in the word list.`];
  }
}

const standing = ({ place, points, hasStar }: Standing, name: string) =>
  `${ordinal(place)} ${name} · ${count(points, 'point')}${hasStar ? ' ⭐' : ''}`;

export const play = {
  language: 'en' as Language,
  /** The locale for dates and times that the platform does not format for the reader. */
  locale: 'en-GB',
  ...roundsAndRecaps,
  practice,
  theme,
  listOf,

  /** Phrases about a player's progress, which are joined into one line. */
  progress: {
    words: (found: number, targets: number) => `${found} of ${count(targets, 'word')}`,
    points: (points: number) => count(points, 'point'),
    rank: (rank: Rank) => RANKS[rank],
    towards: (rank: Rank, next: { rank: Rank; points: number }) =>
      `${RANKS[rank]}, ${next.points} to ${RANKS[next.rank]}`,
    place: (place: number) => `${ordinal(place)} today`,
    unranked: 'unranked',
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
    clue: (clue: string) => `Your host's clue: ${clue}`,
    /** Shown only when the board's language differs from the channel's. */
    inLanguage: (language: Language) => `This board's words are in ${LANGUAGE_NAMES[language]}.`,
    spentTiles: 'Tiles in brackets are in none of the words you have left.',
    found: (words: string) => `Found: ${words}`,
    bonus: (words: string) => `Bonus: ${words}`,
    left(groups: { words: number; length: number }[]) {
      const parts = groups.map(({ words, length }, index) => `${words} with ${length}${index === 0 ? ' letters' : ''}`);
      return `Left: ${parts.join(', ')}`;
    },
    starts: (letters: Starts['byLetter']) =>
      `They start with: ${letters.map(([letter, words]) => `${letter} (${words})`).join(', ')}`,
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
    sentences: hintSentences,
    lines(hint: Hint): Line[] {
      const [first, ...more] = hintSentences(hint);
      return [['💡 Hint: ', { strong: `${hint.letters}…` }, ` ${first}`], ...more.map((sentence) => [sentence])];
    },
    left: (hints: number) => `${count(hints, 'hint')} left.`,
    leftForAnother: (hints: number) => `${count(hints, 'hint')} left, for another word.`,
    noneLeft: (words?: number) =>
      words ? `No hints left. Find ${count(words, 'more bonus word')} to earn one.` : 'No hints left.',
    unlimited: 'Hints are unlimited here.',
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
    seasonName,
    heading: (period: Period, players: number, season?: Season): Line => [
      { strong: `Leaderboard · ${season ? seasonName(season) : PERIODS[period]}` },
      players > 0 ? ` · ${count(players, 'player')}` : '',
    ],
    standing: (entry: Standing) => standing(entry, nameOf(entry.name)),
    yourStanding: (entry: Standing) => standing(entry, `${nameOf(entry.name)} (you)`),
    star: '⭐ took no hint',
    finishers: (players: number) => `🏆 ${players} found every word. At the top:`,
    nobodyScored: 'Nobody scored.',
    tied: (players: number, points: number) => `and ${players} more with ${count(points, 'point')}`,
    join: 'Find a word to join them.',
    empty: 'Nobody has scored yet. Find a word to take the lead.',
    unranked: {
      excluded: 'You are not ranked in this channel.',
      setter: "You set today's puzzle, so you are not ranked in it.",
    },
    postIt: 'Post to channel',
  },

  define: {
    about: { summary: 'What a word means', word: 'The word to look up' },
    blocked: BLOCKED,
    meaning: (word: string, { base, meaning }: Definition): Line => [
      { strong: word },
      `${base ? `, from ${base}` : ''}: ${meaning}.`,
    ],
    unknown: (word: string, language: Language): Line => [
      `There is no definition of ${word} here. Try `,
      { label: 'Wiktionary', link: wiktionaryLink(word, language) },
      '.',
    ],
  },

  share: {
    about: { summary: 'Show the channel your progress, with no spoilers' },
    excluded: 'You are not ranked in this channel, so you cannot share here.',
    nothingYet: "Find a word first, in today's puzzle, and you will have something to share.",
    heading: (name: string | null, number: number, rank: Rank): Line => [
      { strong: nameOf(name) },
      ` · Wordtrail ${number} · ${RANKS[rank]}`,
    ],
    keystone: '🗝️ keystone found',
    theme: '🧩 theme solved',
    streak: (puzzles: number) => `🔥 ${puzzles} in a row`,
  },

  help: {
    about: { summary: 'The rules and the commands', topic: "More commands, the hosts', or privacy" },
    heading: 'How to play',
    rules: [HOW_TO_JOIN, WHAT_NOT_TO_DO],
    scoring: [
      'The words to find are common words of 4 letters or more, with no plurals. Each scores its length minus 2.',
      'The title is a clue to the theme. Theme words score double, as does the longest word, the keystone.',
      `Any other real word is a bonus word. Your first ${SCORING_BONUS_WORDS} score 1 point each, and every ${BONUS_WORDS_PER_HINT} earn a hint.`,
      'Only you see your guesses, wrong ones cost nothing, and everyone can score every word.',
    ],
    exampleBoard: { rows: ['CATF', 'BGES', 'ITAE'], trace: 'SEAT' },
    example: 'In this example SEAT scores 2: from the S go left, down, left. BAT would need a diagonal.',
    commands: 'Commands',
    more: 'More commands',
    forHosts: 'For hosts',
  },
};
