// Every string that a language's messages can give. A message that is a function is called with sample arguments.
import { en } from '../../src/messages/en/index.ts';
import { MIXED } from '../../src/rules/channel.ts';

const DAY = '2026-03-02';
const WORDS = [['SEAT'], 'ABCDEFGH'.split('')];
const NAMES = [[], [null], ['Ada', 'Bo', 'Cy', 'Di', 'Ed', 'Flo']];
const ROWS = ['CATF', 'BGES', 'ITAE'];
const TEAMS = [
  { covered: 1, goal: 20, targets: 30, threshold: 1 },
  { covered: 25, goal: 20, targets: 30, threshold: 2 },
];
const SCHEDULES = ['daily', 'weekdays', 'mon,fri'].map((days) => ({ days, time: 540, zone: 'UTC' }));
const SEASONS = [
  { name: null, nth: 1 },
  { name: 'Cup', nth: 2 },
];
const SEASON_CHANGES = [undefined, SEASONS[1]].map((replaces) => ({
  ending: SEASONS[0],
  starting: SEASONS[1],
  startsAt: 1,
  replaces,
}));
const HINTS = [undefined, { clue: 'CLUE' }, { end: [1, 1] }].flatMap((more) =>
  [true, false].map((isOnTheme) => ({ letters: 'SE', length: 4, start: [0, 0], isOnTheme, more })),
);
const THEME_PROGRESS = [
  ...[[], ['SEAT'], ['SEAT', 'TEST']].map((found) => ({ words: 2, found, isSolved: false })),
  ...[undefined, 'LINK'].map((link) => ({ words: 1, found: ['SEAT'], isSolved: true, link })),
];
const REVEALED_THEMES = [[], ['SEAT', 'TEST']].flatMap((words) => [
  { title: null, words },
  { title: 'Title', link: 'LINK', words },
]);
const GROUPS = [[1, 25].map((words) => ({ words, length: 4 }))];
const SOME_NAMES = NAMES.slice(1).flatMap((names) => [0, 2].map((more) => ({ names, more })));
const TIE_BREAKS = [{ wins: 1 }, { wins: 2, themes: 0 }];
const STATS = {
  themes: 1,
  bestScore: 2,
  played: 2,
  points: 2,
  wins: 1,
  keystones: 1,
  streak: 1,
  bestStreak: 2,
  longest: 'SEAT',
  roundsWon: 0,
};
const REPORT_DAYS = [true, false].map((is) => ({ day: DAY, hadPuzzle: is, players: 2, newcomers: 1, reachedGoal: is }));
const REPORTS = [0, 2].map((of) => ({
  ...{ firstDay: DAY, lastDay: DAY, players: 2, newcomers: 1, goals: 1, puzzles: 2, rounds: of },
  cameBack: { of, players: 1 },
}));
const PAUSES = [
  ...['removed', 'not-in-server', 'no-permission', 'not-text-channel', 'thread-archived', 'thread-locked'],
  ...['not-installed', 'not-invited', 'archived', 'restricted'],
];

/** The values that an English message tells apart with `case`, so that a new kind is sampled without being listed. */
function casesOf(message: (...args: never[]) => unknown): string[] {
  const cases = [...String(message).matchAll(/case ["']([\w-]+)["']/g)].map(([, kind]) => kind);
  if (cases.length === 0) throw new Error(`${message.name} has no cases`);
  return cases;
}

/** One value of each kind, holding the fields of every kind. */
const kindsOf = (message: (...args: never[]) => unknown, ...variants: object[]) =>
  casesOf(message).flatMap((kind) => variants.map((fields) => ({ kind, ...fields })));

const PROBLEM = {
  typed: 'x',
  most: 9,
  fewest: 1,
  hours: 5,
  options: ['a', 'b'],
  choices: ['a', 'b'],
  row: 2,
  width: 4,
};
const VERDICT = { word: 'SEAT', spelled: 'SEAT', letter: 'S', from: [0, 0], to: [1, 1], reached: 2 };
const VERDICTS = [0, 2].flatMap((points) =>
  [undefined, 0, 1, 2].map((toHint) => ({ ...VERDICT, points, toHint, left: toHint ?? 0 })),
);
const CUSTOM_FAULT = {
  targets: 2,
  start: [0, 0],
  day: DAY,
  schedule: SCHEDULES[0],
  words: WORDS[1],
  blocked: ['SEAT'],
  tooShort: ['A'],
  tooLong: ['SEAT'],
  notLetters: ['B2B'],
};

/**
 * The messages' paths, then the values to try for each argument. Every combination is tried.
 * A message that is not listed is given 0, 1 and 2 for each argument.
 */
const SAMPLES: [paths: string, ...args: unknown[][]][] = [
  ['listOf', WORDS, [3]],
  ['progress.rank progress.rankOfAll guess.newRank guess.topRank', ['Hiker']],
  ['progress.toNext', [{ rank: 'Scout', points: 2 }]],
  ['guess.verdict', kindsOf(en.guess.verdict, ...VERDICTS), [ROWS]],
  ['puzzle.heading page.closesIn', [60_000, 5_400_000, 200_000_000], [60_000, 5_400_000, 200_000_000]],
  ['puzzle.inLanguage setup.languageFromNext', ['en', 'es', 'fr']],
  ['puzzle.left goal.stillNeeded', GROUPS],
  ['puzzle.starts', [[['S', 2]]]],
  ['puzzle.playedIn', [['C1', 'C2']]],
  ['hint.sentences hint.lines hint.noMore', HINTS],
  ['hint.noneLeft', [undefined, 1, 2]],
  ['theme.title', [null, 'Title']],
  ['theme.progress', THEME_PROGRESS],
  ['theme.solvedBy', NAMES],
  ['theme.revealed', REVEALED_THEMES],
  ['leaderboard.seasonName season.finalTable season.begins', SEASONS],
  ['leaderboard.whatToAsk', ['x']],
  ['leaderboard.monthName', ['2026-03']],
  ['leaderboard.standing', [1, 2], [null, 'Ada'], ['2']],
  ['leaderboard.you teams.yours', [null, 'Ada']],
  ['leaderboard.tieBreak', TIE_BREAKS],
  [
    'honours.line',
    kindsOf(en.honours.line, { name: null, word: 'SEAT', figure: 2 }, { name: 'Ada', word: 'SEAT', figure: 7 }),
  ],
  [
    'honours.week',
    [undefined, ...NAMES].map((names, goals) => ({
      regulars: { names: names ?? [], more: 0 },
      rarest: names && { word: 'SEAT', names, finders: 3 },
      goals,
      puzzles: 7,
    })),
  ],
  [
    'teams.fault',
    ['too-few', 'too-many', 'too-long', 'doubled', 'no-letters', 'one-or-two', 'mention', 'giveaway'].map((kind) => ({
      kind,
      name: 'x',
    })),
  ],
  ['teams.unknown teams.several', ['x'], [['Ada', 'Bo']]],
  ['teams.setUp teams.won', [['Ada'], ['Ada', 'Bo']], [1, 2]],
  ['teams.scores', [[{ name: 'Ada', points: 2 }]]],
  ['suggestions.outcome', casesOf(en.suggestions.outcome), ['SEAT']],
  [
    'exclude.quickSolvers',
    [1, 11].map((length) =>
      Array.from({ length }, (_, nth) => ({ name: null, puzzles: 3, seconds: 1, foundAll: nth > 0 })),
    ),
    [10],
  ],
  ['define.meaning', ['SEATS'], ['SEAT', undefined].map((base) => ({ base, meaning: 'MEANING' }))],
  ['define.unknown', ['SEAT'], ['en', 'es']],
  ['share.heading', [null, 'Ada'], [2]],
  ['round.bestWord', [true, false].map((isDoubled) => ({ name: 'Ada', word: 'SEAT', points: 2, isDoubled }))],
  ['practice.heading page.past.practising', [null, 2], [true, false]],
  ['recap.heading daily.heading', [2], [DAY]],
  ['goal.result page.scores.team', TEAMS, [1, 2]],
  ['recap.keystone', [{ spelled: 'SEAT' }, { spelled: 'SEAT', meaning: 'MEANING' }]],
  ['setup.schedule setup.whileOff', [5, MIXED], SCHEDULES],
  ['setup.rounds', ['anyone', 'hosts', 'off']],
  ['post.refused post.paused', PAUSES],
  ['noRound.calledOff', [...PAUSES, 'filtered', 'delayed']],
  ['season.offer season.started', SEASON_CHANGES],
  ['exclude.done exclude.restored exclude.already', [null, 'Ada']],
  ['page.scores.name', [null, 'Ada']],
  ['page.signIn.instead', [null, 'Ada'], ['#general']],
  ['page.past.date', [DAY]],
  ['exclude.notExcluded exclude.several stats.unknown stats.several', [undefined, 'Ada']],
  ['exclude.list hosts.ask hosts.list daily.keystoneFoundBy page.words.keystoneFoundBy', NAMES, [1, 2]],
  [
    'customs.fault',
    kindsOf(en.customs.fault, { ...CUSTOM_FAULT, by: 'title' }, { ...CUSTOM_FAULT, by: 'clue', themeWord: 'SEAT' }),
  ],
  ['customs.accepted', [null, DAY], [null, 'SEAT'].map((keystone) => ({ targets: 30, keystone }))],
  ['customs.themeWords', WORDS],
  ['customs.entry', [null, '2026-03-01'].map((day) => ({ day, opensOn: DAY, title: day && 'Title' }))],
  ['customs.cancelOne customs.noneOn', [DAY]],
  ['customs.cancelled customs.acceptedText', [null, DAY]],
  ['report.heading report.summary', REPORTS],
  ['report.weekLabel report.week', [REPORT_DAYS]],
  [
    'problem',
    kindsOf(en.problem, { ...PROBLEM, length: 1, character: '1' }, { ...PROBLEM, length: 2, character: '\0' }),
  ],
  ['reminders.schedule reminders.greeting', [{ time: 1080, zone: 'UTC' }], ['C1']],
  ['ownStats.recent', ['▁█'], [[1, 2]]],
  ['stats.beside', [STATS], [null, 'Ada'], [STATS]],
  ['daily.boardAlt', [ROWS]],
  ['daily.teamGoal daily.goalReached', [2], TEAMS],
  [
    'daily.step daily.others',
    [...SOME_NAMES, { names: [], more: 2 }].map((names) => ({ ...names, place: 1, points: 2 })),
  ],
  [
    'daily.weekWon daily.monthWon',
    [undefined, ...TIE_BREAKS].flatMap((tieBreak) =>
      NAMES.slice(1).map((names) => names.map((name) => ({ name, points: 2, tieBreak }))),
    ),
  ],
  ['daily.unfound page.signIn.notSent page.offline.untilBack page.offline.untilAllowed', WORDS],
  ['page.offline.ifBackInTime page.offline.tooLate page.sent.found page.sent.notScored page.sent.late', WORDS],
  ['page.past.trailOf', ['SEAT'], [ROWS]],
  ['page.tools.hint', ['unlimited', 2]],
  ['refusals.noSuchCommand refusals.notAllUnderstood forms.pickPerson forms.pickChannel', ['x']],
  ['refusals.didYouMean refusals.leftOut', ['hint'], ['x']],
  ['refusals.over refusals.closed', ['daily', 'round', 'practice'], [2]],
  ['refusals.notPast', [1, 2, 9], [1, 2, 3]],
  ['refusals.overLimit', casesOf(en.refusals.overLimit), [1000, 120_000]],
];

const samples = new Map(SAMPLES.flatMap(([paths, ...args]) => paths.split(' ').map((path) => [path, args] as const)));

export const SAMPLED_PATHS = [...samples.keys()];

const combinations = ([first, ...rest]: unknown[][]): unknown[][] =>
  first ? first.flatMap((value) => combinations(rest).map((others) => [value, ...others])) : [[]];

/** Each string with its path. What a function gives is under the function's path, followed by `()`. */
export function stringsOf(value: unknown, path = ''): [path: string, text: string][] {
  if (typeof value === 'function') {
    const calls = combinations(samples.get(path) ?? Array(value.length).fill([0, 1, 2]));
    return calls.flatMap((args) => stringsOf(resultOf(value as Message, args, path), `${path}()`));
  }
  if (typeof value !== 'object' || value === null) return [[path, String(value)]];
  return Object.entries(value).flatMap(([key, part]) => stringsOf(part, path ? `${path}.${key}` : key));
}

type Message = (...args: unknown[]) => unknown;

function resultOf(message: Message, args: unknown[], path: string): unknown {
  try {
    return message(...args);
  } catch (cause) {
    throw new Error(`${path} failed with ${JSON.stringify(args)}. Does it need a line in SAMPLES?`, { cause });
  }
}
