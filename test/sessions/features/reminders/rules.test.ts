import fc from 'fast-check';
import { DateTime } from 'luxon';
import { expect, test } from 'vitest';
import { fallDue, turnedOn } from '../../../../src/sessions/features/reminders/rules.ts';

const ZONES = ['Europe/London', 'America/New_York', 'America/Santiago', 'Australia/Lord_Howe', 'Asia/Kolkata'];
const CHANGES = ['2026-03-06', '2026-03-27', '2026-04-02', '2026-09-04', '2026-10-02', '2026-10-23', '2026-10-30'];

test('through any change of the clocks, each day has one reminder, at its local time unless that is skipped', () => {
  const times = fc.integer({ min: 0, max: 47 }).map((halfHours) => 30 * halfHours);
  fc.assert(
    fc.property(fc.constantFrom(...ZONES), fc.constantFrom(...CHANGES), times, (zone, start, time) => {
      let reminder = turnedOn({ time, zone }, undefined, Date.parse(start));
      const sent = [1, 2, 3, 4, 5].map((number) => {
        const at = DateTime.fromMillis(reminder.dueAt, { zone });
        const due = fallDue(reminder, number, 0, reminder.dueAt);
        reminder = due.reminder;
        return { sends: due.sends, day: at.ordinal, lateBy: at.hour * 60 + at.minute - time };
      });
      expect(sent.map(({ sends, day }) => [sends, day - (sent[0]?.day ?? 0)])).toEqual(
        sent.map((_, day) => [true, day]),
      );
      expect(sent.filter(({ lateBy }) => lateBy !== 0).length).toBeLessThanOrEqual(1);
      expect(sent.filter(({ lateBy }) => lateBy < 0 || lateBy > 60)).toEqual([]);
    }),
    { seed: 12, numRuns: 200 },
  );
});

test('a puzzle that lasts a weekend gets one', () => {
  let reminder = turnedOn({ time: 1080, zone: 'UTC' }, undefined, Date.parse('2026-03-06T10:00Z'));
  const sends = [5, 5, 5, 6].map((number) => {
    const due = fallDue(reminder, number, 4, reminder.dueAt);
    reminder = due.reminder;
    return due.sends;
  });
  expect(sends).toEqual([true, false, false, true]);
});
