import type { Reading } from './problems.ts';
import { plain } from './text.ts';

const NAMED: Record<string, string> = {
  NOON: '12:00',
  MIDDAY: '12:00',
  '12 NOON': '12:00',
  MIDNIGHT: '0:00',
  '12 MIDNIGHT': '0:00',
};
const TIME = /^(\d{1,2}?)(?:[:.,H ]?([0-5]\d)(?::00)?)? ?(?:([AP])\.? ?(?:M\.?)?|H|O['’]?CLOCK)?$/;

/** A time of day, in minutes after midnight. With no am or pm it is on the 24-hour clock. */
export function readTime(text: string): Reading<number> {
  const typed = plain(text);
  const [, hours, minutes = '0', half] = TIME.exec(NAMED[typed] ?? typed) ?? [];
  const [hour, minute] = [Number(hours), Number(minutes)];
  if (half && hour >= 1 && hour <= 12) return { value: ((hour % 12) + (half === 'P' ? 12 : 0)) * 60 + minute };
  const agreesWithHalf = !half || half === (hour < 12 ? 'A' : 'P');
  if (agreesWithHalf && hour * 60 + minute <= 24 * 60) return { value: (hour % 24) * 60 + minute };
  return { problem: { kind: 'not-a-time', typed: text } };
}

export const formatTime = (minutes: number): string =>
  [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, '0')).join(':');
