// What people might type: the readers' own words in any order, with marks and odd words among them.
import fc from 'fast-check';
import { expect } from 'vitest';
import { LANGUAGES } from '../../src/engine/words/languages.ts';
import { OTHER_NAMES } from '../../src/input/city-names.ts';
import type { Problem, Reading } from '../../src/input/problems.ts';
import { vocabularies } from '../../src/input/vocabulary.ts';
import { messagesIn } from '../../src/messages/index.ts';
import { PERIODS } from '../../src/rules/rankings/standings.ts';

type Text = fc.Arbitrary<string>;

export const oneOf = (list: string): Text => fc.constantFrom(...list.split('|'));
const figure = (min: number, max: number): Text => fc.integer({ min, max }).map(String);
export const inTurn = (...parts: Text[]): Text => fc.tuple(...parts).map((words) => words.filter(Boolean).join(' '));
const maybe = (text: Text): Text => fc.oneof(fc.constant(''), text);

/** Names that every object has, and words that JavaScript takes for numbers. */
export const ODD_WORDS = oneOf('constructor|__proto__|toString|hasOwnProperty|valueOf|null|Infinity|0x5|1e1|$&|%');
const ODD_CHARACTERS = oneOf('\0|\u001b|\u200b|\u202e|\u0301|\ud83c|🌲|ß|İ|ŉ|ﬁ|½|٣|９|Ñ|é|œ|´');
const MARKS = fc.constantFrom(...' ,;:=./\\-–+&#@*_`"\'“”‘’«»()<>|?!\n\t\u00a0');
const NOISE = fc.oneof(ODD_WORDS, ODD_CHARACTERS, MARKS, figure(0, 99), fc.string({ unit: 'binary', maxLength: 3 }));

/** The likely text, or that with some noise in it, or its words and the noise in any order. */
export function around(likely: Text): Text {
  const slipped = fc
    .tuple(likely, fc.nat(), fc.nat(2), NOISE)
    .map(([text, at, lost, noise]) => [...text].toSpliced(at % (text.length + 1), lost, noise).join(''));
  const word = fc.tuple(likely, fc.nat()).map(([text, nth]) => text.split(' ').at(nth % text.split(' ').length));
  const jumble = fc.array(fc.tuple(fc.oneof(word, NOISE), fc.oneof(fc.constant(' '), MARKS)), { maxLength: 5 });
  return fc.oneof(
    likely,
    slipped,
    jumble.map((pairs) => pairs.flat().slice(0, -1).join('')),
  );
}

/** A text that one of the vocabulary's patterns matches, whatever stands around it. */
function matching(pattern: string): Text {
  const alone = pattern.replace(/\(\?<?[=!][^)]*\)|\\b|[$^]/g, '').replaceAll('\\W', "[ '-]");
  return fc.stringMatching(new RegExp(`^(?:${alone})$`)).map((word) => word.trim().toLowerCase());
}

/** Any language's word for any of these ideas. */
function wordFor(...ideas: (keyof (typeof vocabularies)[number])[]): Text {
  const entries = vocabularies.flatMap((vocabulary) => ideas.map((idea) => vocabulary[idea])).flat(2);
  return fc.oneof(...entries.filter((entry) => typeof entry === 'string').map(matching));
}

const CLOCK = fc.tuple(figure(0, 25), oneOf('|||:00|:30|.05|h|h30|30| 45|:60')).map((parts) => parts.join(''));
export const TIMES = inTurn(
  maybe(wordFor('at')),
  fc.oneof(CLOCK, CLOCK, wordFor('numbers', 'noon', 'midnight')),
  maybe(wordFor('hours', 'oClock', 'fractions')),
  maybe(fc.oneof(wordFor('partsOfDay'), oneOf('am|pm|a.m.|p. m.|a|p|à'))),
);

const DAY = wordFor('weekdays', 'weekdays', 'initials', 'everyDay', 'workdays', 'weekend', 'noDays');
const JOINER = fc.oneof(wordFor('through', 'and', 'except'), oneOf(',|-|/|&'));
export const DAYS = inTurn(maybe(wordFor('daysFiller')), DAY, maybe(inTurn(JOINER, DAY)));

const MONTH = fc.oneof(wordFor('months'), figure(0, 13));
const YEAR = oneOf('2027|2028|27|0027|202|9999|10000');
export const DATES = inTurn(
  maybe(wordFor('dateFiller')),
  fc.oneof(
    wordFor('weekdays', 'yesterday', 'today', 'tomorrow', 'dayAfterTomorrow'),
    inTurn(maybe(wordFor('weekdays')), fc.oneof(figure(0, 32), wordFor('first')), MONTH, maybe(YEAR)),
    inTurn(YEAR, MONTH, figure(0, 32)),
  ),
);

export const PERIOD_NAMES = fc.oneof(
  fc.constantFrom(...PERIODS),
  inTurn(maybe(oneOf('in|for|en')), wordFor('months'), maybe(inTurn(maybe(oneOf('of|de')), YEAR))),
  fc.tuple(YEAR, figure(0, 13)).chain(([year, month]) => oneOf(`${year}-${month.padStart(2, '0')}|${month}/${year}`)),
);
export const PAGES = inTurn(maybe(oneOf('#')), fc.oneof(figure(0, 12), figure(0, 2e9)));

const TEAM = oneOf('London|london|New York|São Paulo|R&D|“Tea time”|Salt and Pepper|東京|🦊|off|?!');
export const TEAM_LISTS = fc
  .tuple(fc.array(TEAM, { minLength: 1, maxLength: 4 }), oneOf(', |,|; |\n|, and '))
  .map(([names, between]) => names.join(between));

const PLACE = fc.oneof(
  fc.constantFrom(...Intl.supportedValuesOf('timeZone')),
  fc.constantFrom(...Object.entries(OTHER_NAMES).flat(2)),
  oneOf('UTC|EST|CST|IST|UK|West|US/Eastern|Etc/GMT+2|GMT -5|Asia/Mumbai|America/Port-au-Prince|Mexico/BajaSur'),
  oneOf('London, Ontario|Austin TX|Portland|Georgia|Romance Standard Time|(UTC-05:00) Eastern Time (US & Canada)'),
);
export const ZONES = fc.oneof(PLACE, inTurn(maybe(wordFor('beforeLocation')), maybe(wordFor('article')), PLACE));

export const PUZZLES = fc.oneof(
  inTurn(maybe(wordFor('puzzleFiller')), wordFor('today', 'yesterday', 'latest')),
  inTurn(maybe(wordFor('numbered')), maybe(oneOf('#')), figure(0, 2e9)),
);
export const MINUTES = inTurn(fc.oneof(figure(0, 12), wordFor('numbers')), maybe(wordFor('minutes')));
export const SIZES = figure(3, 7).chain((side) =>
  inTurn(oneOf(side), maybe(inTurn(fc.oneof(oneOf('x|×|*'), wordFor('by')), oneOf(side)))),
);
export const LANGUAGE_NAMES = oneOf('en|es|fr|de|es-419|fr_CA.UTF-8|English|español|en français|in Spanish|inglés');
export const MENTIONS = oneOf('<@U12>|<@!34>|<@U12|<#C1>|from <#56>|#general|@ada|Ada Lovelace|Sam (he/him)');
export const ROLES = oneOf('<@&123>|<!subteam^S0614TZR7>|S0614TZR7|s0614tzr7|off|nobody|@everyone|<!here>|sales2026');

const TILE = fc.constantFrom(...'ABCDEFGHIJKLMNOPQRSTUVWXYZÑ');
export const tiles = (minLength: number, maxLength = minLength): Text =>
  fc.string({ unit: TILE, minLength, maxLength });
export const ROWS = fc.integer({ min: 2, max: 6 }).chain((n) => fc.array(tiles(n), { minLength: 2, maxLength: 6 }));
export const GRIDS = fc
  .tuple(ROWS, oneOf('|| |,'), oneOf('/|\n| |, |-|'))
  .map(([rows, inRow, betweenRows]) => rows.map((row) => [...row].join(inRow)).join(betweenRows));
export const WORDS = fc
  .array(fc.oneof(tiles(1, 17), oneOf("1.|b)|:tada:|<a:blob:12>|x-ray|don't|s e a t|cœur")), { maxLength: 4 })
  .map((words) => words.join(' '));

/** Gives a text other capitals, letter by letter. */
export const RECASE = fc.array(fc.boolean(), { minLength: 1, maxLength: 5 }).map((capitals) => {
  const recase = (letter: string, at: number) =>
    capitals[at % capitals.length] ? letter.toUpperCase() : letter.toLowerCase();
  return Object.assign((text: string) => text.replace(/[a-zà-öø-þ]/gi, recase), { toString: () => `${capitals}` });
});

/** Gives a text wider spaces, and spaces at its ends. */
export const RESPACE = fc.tuple(oneOf('| |\t'), oneOf(' |  |\u00a0|\t '), oneOf('| |\n')).map((spaces) => {
  const [before, between, after] = spaces;
  const respace = (text: string) => before + text.replaceAll(' ', between) + after;
  return Object.assign(respace, { toString: () => JSON.stringify(spaces) });
});

/** A reading without the text that its problem quotes. */
export const gistOf = (reading: Reading<unknown>) => ('value' in reading ? reading : reading.problem.kind);

const everyLanguage = await Promise.all(LANGUAGES.map(messagesIn));

/** In every language it is one short line, with no half of a character and none that a terminal would obey. */
export function expectExplained(problem: Problem): void {
  for (const say of everyLanguage) expect(say.problem(problem)).toMatch(/^[^\p{Cc}\p{Cs}\p{Bidi_Control}]{10,400}$/u);
}
