import { expect, test } from 'vitest';
import { readWhichDay } from '../../../../src/input/days.ts';
import { givesAway } from '../../../../src/rules/spoilers.ts';
import { checkDay, dayMeant, planOf } from '../../../../src/sessions/features/customs/rules.ts';

/** On Friday 6 March, with that day's puzzle open. */
const OUTLOOK = { schedule: { time: 540, zone: 'UTC', days: 'mon,fri' }, today: '2026-03-06', next: '2026-03-09' };

test.each([
  ['friday', '2026-03-13', undefined],
  ['monday', '2026-03-09', undefined],
  ['1 February', '2027-02-01', undefined],
  ['1 March', '2026-03-01', 'passed'],
  ['Friday 9 March', '2026-03-09', 'wrong-weekday'],
  ['today', '2026-03-06', 'begun'],
  ['yesterday', '2026-03-05', 'passed'],
  ['2026-03-02', '2026-03-02', 'passed'],
  ['tomorrow', '2026-03-07', 'no-puzzle'],
  ['29 Feb', '2028-02-29', 'too-far'],
])('%s is %s', (typed, day, fault) => {
  const which = readWhichDay(typed).value;
  expect([dayMeant(which, OUTLOOK), checkDay(which, OUTLOOK)?.kind]).toEqual([day, fault]);
});

test("a day's own custom puzzle comes before one for any day, and that before one whose day went by", () => {
  const waiting = [null, '2026-03-04', '2026-03-09', '2026-03-13'].map((day, id) => ({ id, day, title: null }));
  expect(planOf(waiting, OUTLOOK).map(({ day, opensOn }) => [day, opensOn])).toEqual([
    ['2026-03-09', '2026-03-09'],
    ['2026-03-13', '2026-03-13'],
    [null, '2026-03-16'],
    ['2026-03-04', '2026-03-20'],
  ]);
});

test.each([
  ['Happy Birthday!', 'BIRTHDAY', true],
  ['birth-day', 'BIRTHDAY', true],
  ['B I R T H D Á Y S', 'BIRTHDAY', true],
  ['Bring a cake', 'CAKES', true],
  ["Ada's day", 'ADA', true],
  ['a-d-a', 'ADA', true],
  ['Made in Canada', 'ADA', false],
  ['We had a party', 'ADA', false],
  ['A day of birth', 'BIRTHDAY', false],
])('%j gives away %s: %s', (text, keystone, doesSo) => {
  expect(givesAway(text, keystone)).toBe(doesSo);
});
