import { expect, test } from 'vitest';
import { formatTime, readTime } from '../../src/input/times.ts';
import { inWords } from '../support/readings.ts';

test.each([
  [
    '09:00',
    ['9', '09', '9am', '9 AM', '9 a.m.', '09:00', '9:00:00', '0900', '900', '9h', '9h00', "9 o'clock", ' ９：００ '],
  ],
  ['21:30', ['9.30 pm', '9:30PM', '930pm', '21:30', '21.30', '21h30', '21,30', '9 30 pm', '9:30\u202fPM', '21:30 pm']],
  ['00:00', ['0', '12am', 'midnight', '24:00']],
  ['12:00', ['12', '12pm', 'Noon', '12 noon']],
])('%s can be typed as %j', (time, spellings) => {
  const read = spellings.map(readTime).map((reading) => ('value' in reading ? formatTime(reading.value) : reading));
  expect(read).toEqual(spellings.map(() => time));
});

test.each(['', 'soon', '25', '9:60', '9:5', '13am', '0pm', '24:01', '-1', '12h30 à ', '12h30  a'])(
  '%j is not a time',
  (typed) => {
    expect(inWords(readTime(typed))).toEqual({ problem: expect.stringContaining('is not a time of day') });
  },
);
