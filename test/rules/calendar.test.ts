import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lastChangeover, nextChangeover } from '../../src/rules/calendar.ts';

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

const schedule = fc.record({
  zone: fc.oneof(fc.constantFrom(...AWKWARD), fc.constantFrom(...Intl.supportedValuesOf('timeZone'))),
  time: fc.oneof(fc.constantFrom(0, 30, 90, 120, 150, 1410), fc.nat(1439)),
  days: fc.constantFrom('daily' as const, 'weekdays' as const),
});

test('through a year, each scheduled day has exactly one puzzle, on time, with no gap or overlap', () => {
  const year = Array.from({ length: 365 }, (_, day) => new Date(Date.UTC(2026, 0, 1) + day * DAY));
  const property = fc.property(schedule, (schedule) => {
    const clock = new Intl.DateTimeFormat('en-GB', { timeZone: schedule.zone, timeStyle: 'short' });
    const wanted = [Math.floor(schedule.time / 60), schedule.time % 60]
      .map((part) => `${part}`.padStart(2, '0'))
      .join(':');
    const days: string[] = [];
    let offTime = 0;
    for (let open = nextChangeover(schedule, Date.UTC(2025, 11, 28)); open.day < '2027'; ) {
      const next = nextChangeover(schedule, open.at);
      expect([lastChangeover(schedule, open.at), lastChangeover(schedule, next.at - 1)]).toEqual([open, open]);
      if (open.day >= '2026') days.push(open.day);
      if (clock.format(open.at) !== wanted) offTime++;
      open = next;
    }
    const scheduled = year.filter((date) => schedule.days === 'daily' || date.getUTCDay() % 6 !== 0);
    expect(days).toEqual(scheduled.map((date) => date.toISOString().slice(0, 10)));
    // Only on the day that the clocks skip that time.
    expect(offTime).toBeLessThanOrEqual(1);
  });
  fc.assert(property, { seed: 2026, numRuns: 40 });
});

test('a time that the clocks skip comes that much later, and one that they repeat comes the first time', () => {
  const at = (time: number, from: string) =>
    new Date(nextChangeover({ zone: 'America/New_York', time, days: 'daily' }, Date.parse(from)).at).toISOString();
  expect(at(150, '2026-03-08T00:00Z')).toBe('2026-03-08T07:30:00.000Z');
  expect(at(90, '2026-11-01T00:00Z')).toBe('2026-11-01T05:30:00.000Z');
});
