// Whole lines, as Slack and the terminal pass them on, read with the real commands' options.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { commands } from '../../commands/index.ts';
import { splitCommand } from '../../src/chat/action.ts';
import { readOptions, splitOptions } from '../../src/input/options.ts';
import { readTeamList } from '../../src/sessions/features/teams/rules.ts';
import { runs } from './runs.ts';
import * as typing from './typing.ts';

const { around, expectExplained, gistOf, inTurn, oneOf, RECASE, RESPACE } = typing;

const LIKELY = {
  time: typing.TIMES,
  zone: typing.ZONES,
  days: typing.DAYS,
  size: typing.SIZES,
  on: typing.DATES,
  grid: typing.GRIDS,
  puzzle: typing.PUZZLES,
  minutes: typing.MINUTES,
  ping: typing.ROLES,
  language: typing.LANGUAGE_NAMES,
  period: typing.PERIOD_NAMES,
  page: typing.PAGES,
  teams: typing.TEAM_LISTS,
};

function textFor(name, { choices, picks, isText }) {
  if (LIKELY[name]) return LIKELY[name];
  if (isText) return oneOf('Tea time|"Jaws" night|“Tea time”|Save the date: 14 March');
  return choices ? fc.constantFrom(...choices) : picks ? typing.MENTIONS : typing.WORDS;
}

const optionsOf = (command) => commands.find(({ name }) => name === command).options;

/** The name of a command that has options, with what `given` makes for them. */
const withOptions = (given) =>
  fc.oneof(
    ...commands
      .map(({ name }) => [name, Object.entries(optionsOf(name))])
      .filter(([, entries]) => entries.length > 0)
      .map(([name, entries]) => ({ weight: entries.length, arbitrary: fc.tuple(fc.constant(name), given(entries)) })),
  );

const LINES = withOptions((entries) => {
  const parts = entries.map(([name, option]) => {
    const label = fc.tuple(fc.constantFrom(name, ...(option.aliases ?? [])), oneOf(':| =|'));
    return inTurn(
      fc.oneof(
        fc.constant(''),
        label.map(([word, mark]) => word + mark),
      ),
      textFor(name, option),
    );
  });
  return around(fc.array(fc.oneof(...parts), { maxLength: 3 }).map((some) => some.join(' ')));
});

function readLine(command, line) {
  const options = optionsOf(command);
  const texts = splitOptions(options, line);
  return 'problem' in texts ? texts : readOptions(options, texts.value);
}

test("any line gives values for the command's own options, or is explained", () => {
  const property = fc.property(LINES, ([command, line]) => {
    const reading = readLine(command, line);
    if ('problem' in reading) return expectExplained(reading.problem);
    const { values, leftOut = '' } = reading.value;
    expect(Object.keys(optionsOf(command))).toEqual(expect.arrayContaining(Object.keys(values)));
    expect(Object.values(values)).not.toContain(undefined);
    expect(line).toContain(leftOut);
  });
  fc.assert(property, runs(300));
});

test('a line reads the same with other spacing', () => {
  // The `teams` option keeps its text as typed, and `setup` reads the names from that.
  const withTeamsRead = ({ teams, ...others }) => ({
    ...others,
    teams: teams === undefined ? teams : readTeamList(teams),
  });
  const valuesOf = (reading) => ('value' in reading ? withTeamsRead(reading.value.values) : gistOf(reading));
  const property = fc.property(LINES, RESPACE, ([command, line], respace) => {
    expect(valuesOf(readLine(command, respace(line).trim()))).toEqual(valuesOf(readLine(command, line.trim())));
  });
  fc.assert(property, runs(150));
});

test('values that follow their names are read as Discord would give them, in any order and capitals', () => {
  const given = withOptions((entries) => {
    const readable = ([name, option]) => textFor(name, option).filter((text) => 'value' in option.read(text));
    const pairs = entries.map((entry) => fc.tuple(fc.constant(entry[0]), readable(entry)));
    return fc.uniqueArray(fc.oneof(...pairs), { selector: ([name]) => name, minLength: 1, maxLength: 4 });
  });
  const property = fc.property(given, RECASE, oneOf(':|: |=| = '), ([command, pairs], recase, mark) => {
    // `title:Up next: tea` is all title.
    fc.pre(!mark.endsWith(' ') || !pairs.some(([name]) => optionsOf(command)[name].isText));
    const line = pairs.map(([name, text]) => recase(name) + mark + text).join(' ');
    expect(readLine(command, line)).toEqual(readOptions(optionsOf(command), Object.fromEntries(pairs)));
  });
  fc.assert(property, runs(150));
});

test('a command is split from the rest of its line, however it is introduced', () => {
  const names = fc.constantFrom(...commands.map(({ name }) => name));
  const starts = oneOf('|/| /|/wordtrail |Wordtrail: |--');
  const property = fc.property(starts, names, oneOf(' |: |, |\n'), around(typing.WORDS), (start, name, gap, rest) => {
    const typed = `seat ${rest}`.trim();
    expect(splitCommand(start + name + gap + typed)).toEqual({ action: { command: name }, typed });
  });
  fc.assert(property, runs(100));
});
