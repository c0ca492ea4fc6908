import fc from 'fast-check';
import { expect, test } from 'vitest';
import { daysOption } from '../../../src/input/days.ts';
import { closeAfterChange, lastChangeover, nextChangeover, slotAt, spanOf } from '../../../src/rules/time/calendar.ts';
import { SLOW } from '../../support/slow.ts';

const DAY = 86_400_000;
/** Zones whose clocks change at midnight, by half an hour, by two hours, or around Ramadan. */
const AWKWARD = [
  'America/Santiago',
  'America/Havana',
  'America/Nuuk',
  'Australia/Lord_Howe',
  'Antarctica/Troll',
  'Africa/Casablanca',
];

const CODES = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'];
/** All 127, as a host would type them. */
const SETS_OF_DAYS = Array.from({ length: 127 }, (_, bits) => CODES.filter((_, day) => (bits + 1) & (1 << day)));

const clocks = fc.record({
  zone: fc.oneof(fc.constantFrom(...AWKWARD), fc.constantFrom(...Intl.supportedValuesOf('timeZone'))),
  time: fc.oneof(fc.constantFrom(0, 30, 90, 120, 150, 1410), fc.nat(1439)),
});

/** From the first day up to, but not including, the last. */
const YEAR = ['2026-01-01', '2027-01-01'];
/** The weeks in which the clocks change in the Americas, Europe and Australia. */
const SPRING = ['2026-03-06', '2026-04-08'];

const hasOnePuzzleEachDay =
  (codes: string[], [first, end]: string[]) =>
  (chosen: { zone: string; time: number }) => {
    const schedule = { ...chosen, days: daysOption.read(codes.join()).value };
    const clock = new Intl.DateTimeFormat('en-GB', { timeZone: schedule.zone, timeStyle: 'short' });
    const wanted = [Math.floor(schedule.time / 60), schedule.time % 60]
      .map((part) => `${part}`.padStart(2, '0'))
      .join(':');
    const days: string[] = [];
    let offTime = 0;
    for (let open = nextChangeover(schedule, Date.parse(first) - 2 * DAY); open.day < end; ) {
      const next = nextChangeover(schedule, open.at);
      expect([lastChangeover(schedule, open.at), lastChangeover(schedule, next.at - 1)]).toEqual([open, open]);
      if (open.day >= first) days.push(open.day);
      if (clock.format(open.at) !== wanted) offTime++;
      open = next;
    }
    const length = (Date.parse(end) - Date.parse(first)) / DAY;
    const dates = Array.from({ length }, (_, day) => new Date(Date.parse(first) + day * DAY));
    const scheduled = dates.filter((date) => codes.includes(CODES.at(date.getUTCDay() - 1)));
    expect(days).toEqual(scheduled.map((date) => date.toISOString().slice(0, 10)));
    // Only on the day that the clocks skip that time.
    expect(offTime).toBeLessThanOrEqual(1);
  };

test.each([
  ['daily', CODES],
  ['weekday', CODES.slice(0, 5)],
])('through a year, a %s game has exactly one puzzle a day, on time, with no gap or overlap', (_, codes) => {
  const seed = 2 ** codes.length - 2;
  fc.assert(fc.property(clocks, hasOnePuzzleEachDay(codes, YEAR)), { seed, numRuns: SLOW ? 15 : 3 });
});

test('so has a game on any set of days, while the clocks change', () => {
  for (const [seed, codes] of SETS_OF_DAYS.entries()) {
    fc.assert(fc.property(clocks, hasOnePuzzleEachDay(codes, SLOW ? YEAR : SPRING)), { seed, numRuns: 1 });
  }
});

test('a time that the clocks skip comes that much later, and one that they repeat comes the first time', () => {
  const at = (time: number, from: string) =>
    new Date(nextChangeover({ zone: 'America/New_York', time, days: 'daily' }, Date.parse(from)).at).toISOString();
  expect(at(150, '2026-03-08T00:00Z')).toBe('2026-03-08T07:30:00.000Z');
  expect(at(90, '2026-11-01T00:00Z')).toBe('2026-11-01T05:30:00.000Z');
});

/** A time in March 2026, whose 2nd is a Monday. */
const march = (dayAndTime: string) => Date.parse(`2026-03-${dayAndTime}Z`);
const daily = (hour: number) => ({ time: 60 * hour, zone: 'UTC', days: 'daily' as const });
const weekdays = (hour: number) => ({ ...daily(hour), days: 'weekdays' as const });

test.each([
  ['nothing', daily(9), daily(9), '03T08:00', '03T09:00', '03T09:00'],
  ['a later time, a day ahead', daily(9), daily(10), '02T12:00', '03T09:00', '03T10:00'],
  ['a time under 12 hours away', daily(9), daily(10), '03T08:00', '03T09:00', '04T10:00'],
  ['to weekdays, just before a weekday close', daily(9), weekdays(9), '03T08:00', '03T09:00', '03T09:00'],
  ['to weekdays, on a Friday', daily(9), weekdays(9), '06T12:00', '07T09:00', '09T09:00'],
  ['to Fridays, on a Monday', daily(9), { ...daily(9), days: 'fri' }, '02T12:00', '03T09:00', '06T09:00'],
  ['to daily, an hour before 09:00 on Saturday', weekdays(9), daily(9), '07T08:00', '09T09:00', '08T09:00'],
])('changing %s', (_, before, after, now, closesAt, newClose) => {
  expect(closeAfterChange(march(closesAt), before, after, march(now))).toBe(march(newClose));
});

test.each([
  [9, '03T09:30', '03T09:00', '03T09:00', '04T09:00'],
  [9, '05T12:00', '03T09:00', '05T09:00', '06T09:00'],
  [10, '03T09:30', '03T09:00', '03T09:00', '04T10:00'],
  [8, '03T22:00', '03T09:00', '03T09:00', '04T08:00'],
  [1, '03T23:30', '03T23:00', '03T23:00', '05T01:00'],
])('with a changeover at %i, a puzzle wanted at %s after a close at %s runs from %s to %s', (hour, ...times) => {
  const [wanted = 0, lastClose, opensAt, closesAt] = times.map(march);
  const day = `2026-03-${times[2].slice(0, 2)}`;
  expect(slotAt(daily(hour), wanted, lastClose)).toEqual({ day, opensAt, closesAt });
});

test('a week runs from Monday, across a year', () => {
  expect(spanOf('2027-01-03', 'week')).toEqual({ name: '2026-12-28', firstDay: '2026-12-28', lastDay: '2027-01-03' });
  expect(spanOf('2028-03-31', 'month', 1)).toEqual({ name: '2028-02', firstDay: '2028-02-01', lastDay: '2028-02-29' });
});
