import { DateTime } from 'luxon';

export interface Schedule {
  /** Minutes after midnight. */
  time: number;
  zone: string;
  days: 'daily' | 'weekdays';
}

interface Changeover {
  /** YYYY-MM-DD in the schedule's zone. */
  day: string;
  at: number;
}

/** Calendar dates are worked out in UTC, where every day has 24 hours. */
const date = (day: string) => DateTime.fromISO(day, { zone: 'utc' });
const dayOf = (time: DateTime) => time.toFormat('yyyy-MM-dd');

/** A time that the clocks skip happens that much later; one that they repeat happens the first time. */
function changeoverOn({ time, zone }: Schedule, { year, month, day }: DateTime): number {
  const local = DateTime.fromObject({ year, month, day, hour: Math.floor(time / 60), minute: time % 60 }, { zone });
  return Math.min(...local.getPossibleOffsets().map((reading) => reading.toMillis()));
}

function seek(schedule: Schedule, from: number, step: 1 | -1, found: (at: number) => boolean): Changeover {
  const today = date(dayOf(DateTime.fromMillis(from, { zone: schedule.zone })));
  // Going forward starts from yesterday, whose changeover a skipped hour can push past midnight.
  for (let day = step === 1 ? today.minus({ days: 1 }) : today; day.isValid; day = day.plus({ days: step })) {
    if (schedule.days === 'weekdays' && day.weekday > 5) continue;
    const at = changeoverOn(schedule, day);
    if (found(at)) return { day: dayOf(day), at };
  }
  throw new Error(`No calendar for the zone ${schedule.zone}`);
}

export const lastChangeover = (schedule: Schedule, time: number) => seek(schedule, time, -1, (at) => at <= time);
export const nextChangeover = (schedule: Schedule, time: number) => seek(schedule, time, 1, (at) => at > time);

/** The first and last date of the week (from Monday) or month that holds `day`, or of an earlier one. */
export function periodOf(day: string, unit: 'week' | 'month', back = 0): [from: string, to: string] {
  const within = date(day).minus({ [unit]: back });
  return [dayOf(within.startOf(unit)), dayOf(within.endOf(unit))];
}

export const formatDay = (day: string): string => date(day).toFormat('cccc d LLLL', { locale: 'en' });
