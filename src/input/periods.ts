// Reads the period of a leaderboard: one of the fixed periods, or a month.

import { PERIODS, type Period, type WhichMonth } from '../rules/rankings/standings.ts';
import { monthNamed } from './days.ts';
import { comparable, valueWords } from './names.ts';
import { choice, type Option } from './options.ts';
import { plain } from './text.ts';

const fixedPeriod = choice(...PERIODS.map((period): [Period] => [period]));

const MONTH_FILLER = /\b(THE|MONTH|OF|IN|FOR|EL|MES|DEL?|EN|LE|MOIS|DU|D)\b/g;

/** Reads `march`, `March 2027`, `marzo de 2027`, `2027-03` or `3/2027`. A month's number needs a year beside it. */
function monthIn(text: string): WhichMonth | undefined {
  const parts =
    plain(text)
      .replace(MONTH_FILLER, ' ')
      .match(/\d+|[^\d\s,./'’–-]+/g) ?? [];
  const year = parts.find((part) => /^[12]\d{3}$/.test(part));
  const [name = '', ...others] = parts.filter((part) => part !== year);
  const month = monthNamed(name) || (year ? Number(name) : 0);
  return others.length === 0 && month >= 1 && month <= 12
    ? { month, year: year ? Number(year) : undefined }
    : undefined;
}

export const periodOption: Option<Period | WhichMonth> = {
  read(text) {
    const fixed = fixedPeriod.read(text);
    const month = 'problem' in fixed && monthIn(text);
    return month ? { value: month } : fixed;
  },
  suggest(typed) {
    const startsLike = (period: Period) =>
      valueWords(period).some((word) => comparable(word).startsWith(comparable(typed)));
    return [...(monthIn(typed) ? [typed] : []), ...PERIODS.filter(startsLike)];
  },
};
