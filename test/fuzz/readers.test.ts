import fc from 'fast-check';
import { DateTime, IANAZone } from 'luxon';
import { describe, expect, test } from 'vitest';
import { daysOption, readWhichDay } from '../../src/input/days.ts';
import { readGrid, readGridUnlessWord, readRows, squareOf } from '../../src/input/grids.ts';
import { readHostWords } from '../../src/input/host-words.ts';
import { languageOption, readLanguage } from '../../src/input/languages.ts';
import { findByName, readChannel, readPerson, readRole } from '../../src/input/mentions.ts';
import { channelSizeOption, readMinutes, readPage, readWhichDaily } from '../../src/input/numbers.ts';
import { textOption } from '../../src/input/options.ts';
import { periodOption } from '../../src/input/periods.ts';
import { cleanName, excerpt, oneLine } from '../../src/input/text.ts';
import { formatTime, readTime } from '../../src/input/times.ts';
import { readGuess, readWord, wordsIn } from '../../src/input/words.ts';
import { readExactZone, readZone, suggestZones } from '../../src/input/zones.ts';
import { PERIODS } from '../../src/rules/rankings/standings.ts';
import { dateMeant } from '../../src/rules/time/calendar.ts';
import { daysOf, weekdaysIn } from '../../src/rules/time/days.ts';
import { readTeamList } from '../../src/sessions/features/teams/rules.ts';
import { runs } from './runs.ts';
import * as typing from './typing.ts';

const { around, expectExplained, gistOf, oneOf, tiles, RECASE, RESPACE } = typing;

const ONE_CLEAN_LINE = /^(?! )(?!.* {2})[^\p{Cc}\p{Cs}\p{Bidi_Control}]*(?<! )$/u;
const asItIs = (text) => text;

const isZone = (zone) => /^[A-Z]/.test(zone) && IANAZone.create(zone).isValid;
const isGrid = (rows) => rows.length > 0 && rows.every((row) => /^[A-ZÑ]+$/.test(row) && row.length === rows[0].length);
const isPuzzleGrid = (rows) => isGrid(rows) && rows.length > 1;
const isIdOrName = ({ id, name }) => (id ? /^\w+$/.test(id) : ONE_CLEAN_LINE.test(name));
const isBetween = (least, most) => (value) => Number.isInteger(value) && value >= least && value <= most;
const isDate = (which) => DateTime.fromISO(dateMeant(which, '2026-03-02', '2026-03-03')).isValid;

/** `write` spells a value as the bot would show it. `keepsCase` is for a reader of names, ids or people's own words. */
const READERS = {
  readTime: { read: readTime, likely: typing.TIMES, isValid: isBetween(0, 1439), write: formatTime },
  days: {
    read: daysOption.read,
    likely: typing.DAYS,
    isValid: (days) => days !== '' && daysOf(weekdaysIn(days)) === days,
    write: String,
  },
  readWhichDay: { read: readWhichDay, likely: typing.DATES, isValid: isDate },
  readZone: { read: readZone, likely: typing.ZONES, isValid: isZone, write: String },
  readExactZone: { read: readExactZone, likely: typing.ZONES, isValid: isZone, write: String },
  readWhichDaily: {
    read: readWhichDaily,
    likely: typing.PUZZLES,
    isValid: (which) => ['today', 'yesterday'].includes(which) || isBetween(0, 2 ** 31 - 1)(which),
    write: String,
  },
  readMinutes: {
    read: (text) => readMinutes(text, 1, 10),
    likely: typing.MINUTES,
    isValid: isBetween(1, 10),
    write: String,
  },
  readPage: { read: readPage, likely: typing.PAGES, isValid: isBetween(1, 2 ** 31 - 1), write: String },
  period: {
    read: periodOption.read,
    likely: typing.PERIOD_NAMES,
    isValid: (period) =>
      PERIODS.includes(period) || (isBetween(1, 12)(period.month) && isBetween(1000, 2999)(period.year ?? 2027)),
  },
  size: {
    read: channelSizeOption.read,
    likely: typing.SIZES,
    isValid: (size) => [4, 5, 6, 'mixed'].includes(size),
    write: String,
  },
  readLanguage: {
    read: readLanguage,
    likely: typing.LANGUAGE_NAMES,
    isValid: (code) => languageOption.choices.includes(code),
    write: String,
  },
  readRows: { read: readRows, likely: typing.GRIDS, isValid: isGrid, write: (rows) => rows.join('/') },
  readGrid: { read: readGrid, likely: typing.GRIDS, isValid: isPuzzleGrid, write: (rows) => rows.join('/') },
  readGridUnlessWord: { read: readGridUnlessWord, likely: typing.GRIDS, isValid: isPuzzleGrid },
  readHostWords: {
    read: readHostWords,
    likely: fc.oneof(typing.WORDS, typing.inTurn(typing.WORDS, typing.DATES)),
    isValid: ({ words, dated }) => words.length > 0 && (!dated || dated.words.length > 0),
  },
  readWord: { read: readWord, likely: typing.WORDS, isValid: (word) => /^[A-ZÑ]{3,16}$/.test(word), write: String },
  readGuess: {
    read: readGuess,
    likely: typing.WORDS,
    isValid: (words) =>
      isBetween(1, 20)(words.length) && words.every((word) => /^(?=.*\p{L})[\p{L}\p{N}'’-]+$/u.test(word)),
  },
  readRole: {
    read: readRole,
    likely: typing.ROLES,
    isValid: (id) => id === null || /^(\d+|S[A-Z\d_]+)$/.test(id),
    keepsCase: true,
  },
  readPerson: { read: readPerson, likely: typing.MENTIONS, isValid: isIdOrName, keepsCase: true },
  readChannel: { read: readChannel, likely: typing.MENTIONS, isValid: isIdOrName, keepsCase: true },
  text: {
    read: textOption(20).read,
    likely: oneOf('Tea time|"Jaws" night|“Tea time”|‘Ada’s day’|« Fête »|\' a \'|Save the date: 14 March'),
    isValid: (text) => ONE_CLEAN_LINE.test(text) && [...text].length <= 20,
    keepsCase: true,
  },
};

describe.each(Object.entries(READERS))('%s', (_, { read, likely, isValid, write, keepsCase }) => {
  test('gives a valid value, which it can read back, or explains why not', () => {
    const outcomes = new Set();
    const property = fc.property(around(likely), (text) => {
      const reading = read(text);
      outcomes.add('value' in reading);
      if ('problem' in reading) return expectExplained(reading.problem);
      expect(reading.value).toSatisfy(isValid);
      if (write) expect(read(write(reading.value))).toEqual(reading);
    });
    fc.assert(property, runs(150));
    expect(outcomes).toContain(true);
  });

  test('reads the same with other capitals and spacing', () => {
    const property = fc.property(around(likely), keepsCase ? fc.constant(asItIs) : RECASE, RESPACE, (text, ...ways) => {
      for (const retype of ways) expect(gistOf(read(retype(text)))).toEqual(gistOf(read(text)));
    });
    fc.assert(property, runs(100));
  });
});

test('every minute of the day can be typed on either clock', () => {
  const formats = oneOf("H:mm|HHmm|H'h'mm|H.mm|h:mm a|h.mma|'at' h mm a");
  const property = fc.property(fc.nat(1439), formats, (minutes, format) => {
    expect(readTime(DateTime.utc(2026).plus({ minutes }).toFormat(format))).toEqual({ value: minutes });
  });
  fc.assert(property, runs(150));
});

const LOCALES = oneOf('en|es|fr');

test("a date is read as any language's calendar writes it", () => {
  const formats = oneOf('DD|DDD|DDDD|yyyy-MM-dd|d MMMM yyyy');
  const property = fc.property(fc.nat(3000), LOCALES, formats, (days, locale, format) => {
    const date = DateTime.utc(2026).plus({ days });
    const { year, month, day } = date;
    expect(readWhichDay(date.toFormat(format, { locale }))).toMatchObject({ value: { year, month, day } });
  });
  fc.assert(property, runs(150));
});

test('a list of days means those days, in any order and language, and `except` means the others', () => {
  const WEEK = [1, 2, 3, 4, 5, 6, 7];
  const some = fc.shuffledSubarray(WEEK, { minLength: 1, maxLength: 6 });
  const property = fc.property(some, LOCALES, oneOf('ccc|cccc'), oneOf(' |,|, |/| & '), (days, locale, format, gap) => {
    const list = days.map((weekday) => DateTime.utc(2026).set({ weekday }).toFormat(format, { locale })).join(gap);
    expect(weekdaysIn(daysOption.read(list).value)).toEqual(days.toSorted());
    expect(weekdaysIn(daysOption.read(`daily except ${list}`).value)).toEqual(WEEK.filter((n) => !days.includes(n)));
  });
  fc.assert(property, runs(100));
});

test('whatever is suggested can be read', () => {
  const begun = (likely) => fc.tuple(around(likely), fc.nat(12)).map(([text, length]) => text.slice(0, length));
  const property = fc.property(begun(typing.ZONES), begun(typing.DAYS), (zone, days) => {
    const zones = suggestZones(zone).slice(0, 5);
    expect(zones.map(readZone)).toEqual(zones.map((value) => ({ value })));
    expect(daysOption.suggest(days).map(daysOption.read)).not.toContainEqual({ problem: expect.anything() });
  });
  fc.assert(property, runs(60));
});

test('a grid is read from any way of setting it out', () => {
  const layouts = fc.constantFrom(
    ...['/', ' ', '\r\n', ', ', ' - ', '|'].map((gap) => (rows) => rows.join(gap)),
    ...[' ', ',', '\t'].map((gap) => (rows) => rows.map((row) => [...row].join(gap)).join('\n')),
    (rows) => JSON.stringify(rows.map((row) => [...row])),
    (rows) => `\`\`\`text\n${rows.join('\n')}\n\`\`\``,
  );
  const property = fc.property(typing.ROWS, layouts, RECASE, (rows, layOut, recase) => {
    for (const read of [readRows, readGrid, readGridUnlessWord]) {
      expect(read(layOut(rows.map(recase)))).toEqual({ value: rows });
    }
  });
  fc.assert(property, runs(100));
});

test('unbroken letters are a word up to sixteen, and a square only if they fill one', () => {
  const property = fc.property(tiles(3, 40), (letters) => {
    const square = squareOf([letters]);
    expect(square?.join('')).toBe([9, 16, 25, 36].includes(letters.length) ? letters : undefined);
    expect(readGridUnlessWord(letters).value).toEqual(letters.length > 16 ? square : undefined);
    expect(readWord(letters).value).toBe(letters.length > 16 ? undefined : letters);
  });
  fc.assert(property, runs(100));
});

test('a guess is its words, whatever stands between them', () => {
  const gaps = oneOf(' |, |\n|/|.|-| & | :tada: | 🎉 |\n2. |\nb) |” “');
  const list = fc.array(fc.tuple(tiles(3, 8), gaps), { minLength: 1, maxLength: 20 });
  const property = fc.property(list, RECASE, (pairs, recase) => {
    expect(wordsIn(recase(pairs.flat().slice(0, -1).join('')))).toEqual(pairs.map(([word]) => word));
  });
  fc.assert(property, runs(100));
});

test('a list of teams gives two to eight clean names, which it can read back, or a fault', () => {
  const outcomes = new Set();
  const property = fc.property(around(typing.TEAM_LISTS), (text) => {
    const names = readTeamList(text);
    outcomes.add('kind' in names);
    if ('kind' in names) return;
    expect(names.length).toSatisfy(isBetween(2, 8));
    for (const name of names) expect(name).toMatch(ONE_CLEAN_LINE);
    expect(readTeamList(names.join(', '))).toEqual(names);
  });
  fc.assert(property, runs(150));
  expect(outcomes).toEqual(new Set([true, false]));
});

test('a mention gives its id, whatever label it has', () => {
  const labels = fc.oneof(fc.constant(''), fc.stringMatching(/^\|[^>]*$/));
  const property = fc.property(fc.stringMatching(/^[A-Z\d]{1,19}$/), labels, (id, label) => {
    expect(readPerson(`<@${id}${label}>`)).toEqual({ value: { id } });
    expect(readChannel(`<#${id}${label}>`)).toEqual({ value: { id } });
    expect(readRole(`<!subteam^S${id}${label}>`)).toEqual({ value: `S${id}` });
  });
  fc.assert(property, runs(100));
});

test('people are found by the name that they are shown under', () => {
  const names = around(oneOf(`Ada|Al Jr.|Sam (he/him)|*star*|José Núñez|${'Long name '.repeat(4)}`));
  const property = fc.property(names, RECASE, RESPACE, (given, recase, respace) => {
    const name = cleanName(given);
    fc.pre(name !== undefined && !name.includes('@'));
    expect(findByName([{ name }], readPerson(respace(recase(name))).value.name)).toEqual([{ name }]);
  });
  fc.assert(property, runs(100));
});

test("someone's text is repeated on one clean line, and cleaning it again changes nothing", () => {
  const property = fc.property(around(oneOf(`a b c|${'long 🌲 '.repeat(9)}`)), (text) => {
    for (const clean of [oneLine, excerpt, (name) => cleanName(name) ?? '']) {
      expect(clean(text)).toMatch(ONE_CLEAN_LINE);
      expect(clean(clean(text))).toBe(clean(text));
    }
  });
  fc.assert(property, runs(150));
});
