import fc from 'fast-check';
import { expect, test } from 'vitest';
import { commands } from '../../commands/index.ts';
import { decodeAction, encodeAction, fillAction, fitsButton, postName, postOf } from '../../src/chat/action.ts';
import { readRequest } from '../../src/chat/request.ts';
import { en } from '../../src/messages/index.ts';
import { runs } from './runs.ts';
import { around, ODD_WORDS, oneOf } from './typing.ts';

const COMMAND = fc.constantFrom(...commands.map(({ name }) => name));
const OPTION = fc.oneof(fc.constantFrom(...commands.flatMap(({ options }) => Object.keys(options))), ODD_WORDS);
const VALUE = around(oneOf('|yes|last week|Fête d’été|春 🌲|100%|%C3%A9|a+b=c&_n=1?|<@U12>')).filter(
  (text) => !/\p{Cs}/u.test(text),
);
const NUMBER = fc.oneof(fc.nat(400), fc.integer({ min: 0, max: 10 ** 15 - 1 }));
const POST = fc.record({ kind: oneOf('daily|goal|farewell|round|result|reminder'), sequence: NUMBER });
const ACTIONS = fc.record(
  {
    command: COMMAND,
    options: fc.array(fc.tuple(OPTION, VALUE), { maxLength: 3 }).map(Object.fromEntries),
    puzzle: NUMBER,
    puzzleId: NUMBER,
    post: POST.map(postName),
  },
  { requiredKeys: ['command', 'options'], noNullPrototype: true },
);

const NAME = fc.oneof(OPTION, oneOf('_n|_i|_p|'));
const FIELD = fc.tuple(NAME, fc.oneof(VALUE, oneOf('-1|1.5|1e3|99999999999999999999|daily|daily.x|.1|%E0%A4%A')));
const IDS = fc.oneof(
  around(ACTIONS.map(encodeAction)),
  fc
    .tuple(fc.oneof(COMMAND, ODD_WORDS), fc.array(FIELD, { maxLength: 3 }))
    .map(([command, fields]) => `${command}?${fields.map((field) => field.join('=')).join('&')}`),
);

test('an action comes back from its id as it was', () => {
  const property = fc.property(ACTIONS, (action) => {
    expect(decodeAction(encodeAction(action))).toEqual(action);
  });
  fc.assert(property, runs(300));
});

test("an id has no space, since Slack's forms keep it after one", () => {
  const property = fc.property(ACTIONS, (action) => {
    expect(encodeAction(action)).not.toMatch(/[ \n]/);
  });
  fc.assert(property, runs(100));
});

test('a post is known by its name', () => {
  const property = fc.property(POST, (post) => {
    expect(postOf(decodeAction(encodeAction({ command: 'guess', post: postName(post) })))).toEqual(post);
  });
  fc.assert(property, runs(50));
});

test("any command's button fits with any one of its choices, on any post of any puzzle", () => {
  const choices = commands.flatMap(({ name: command, options }) =>
    Object.entries(options).flatMap(([name, { choices = [''] }]) =>
      choices.map((choice) => ({ command, options: { [name]: choice } })),
    ),
  );
  const property = fc.property(fc.constantFrom(...choices), NUMBER, POST, (action, puzzleId, post) => {
    expect(fitsButton({ ...action, puzzleId, post: postName(post) })).toBe(true);
  });
  fc.assert(property, runs(100));
});

test('an id fits up to 100 characters, and a letter of any alphabet takes one', () => {
  const names = fc.string({ unit: fc.constantFrom(...'aZ9 éñж春'), minLength: 80, maxLength: 95 });
  const property = fc.property(names, (name) => {
    expect(fitsButton({ command: 'season', options: { name } })).toBe(`season?name=${name}`.length <= 100);
  });
  fc.assert(property, runs(100));
});

test('any id gives whole numbers, and a request or an explanation', () => {
  const isWhole = (number) => number === undefined || (Number.isSafeInteger(number) && number >= 0);
  const property = fc.property(IDS, (id) => {
    const action = decodeAction(id);
    for (const number of [action.puzzle, action.puzzleId]) expect(number).toSatisfy(isWhole);
    const command = commands.find(({ name }) => name === action.command);
    const request = readRequest(command, { action });
    if ('explain' in request) return void expect(JSON.stringify(request.explain(en))).toMatch(/"refusal"|no .*command/);
    const named = 'asks' in request ? [request.asks] : Object.keys(request.values);
    expect(Object.keys(command.options)).toEqual(expect.arrayContaining(named));
  });
  fc.assert(property, runs(300));
});

test("a form's answer fills the option that was asked for, and changes nothing else", () => {
  const property = fc.property(ACTIONS, OPTION, VALUE, (action, name, answer) => {
    const given = Object.entries(action.options).filter(([, value]) => value !== '');
    const having = (value) => ({ ...action, options: Object.fromEntries([...given, [name, value]]) });
    expect(fillAction(decodeAction(encodeAction(having(''))), answer)).toEqual(having(answer));
  });
  fc.assert(property, runs(100));
});
