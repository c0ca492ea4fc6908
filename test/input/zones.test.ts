import { expect, test } from 'vitest';
import { readZone, suggestZones } from '../../src/input/zones.ts';
import { inWords } from '../support/readings.ts';

test.each([
  ['Europe/London', ['europe/london', 'London', ' EUROPE / LONDON ', '"Europe/London"', 'uk', 'London, UK']],
  ['America/New_York', ['New York', 'new_york', 'new-york', 'america/new york', 'Eastern Time', 'EST']],
  ['America/New_York', ['US/Eastern', 'us eastern', 'New York, NY']],
  ['America/Sao_Paulo', ['São Paulo']],
  ['Europe/Kyiv', ['Kyiv', 'europe/kyiv']],
  ['Asia/Kolkata', ['India', 'asia/kolkata']],
  ['UTC', ['utc', 'GMT', 'Etc/UTC']],
])('%s can be typed as %j', (zone, spellings) => {
  expect(spellings.map(readZone)).toEqual(spellings.map(() => ({ value: zone })));
});

test.each([
  ['CST', 'America/Chicago or America/Havana or Asia/Shanghai'],
  ['ist', 'Europe/Dublin or Asia/Jerusalem or Asia/Kolkata'],
  ['UTC+2', 'would drift when the clocks change'],
  ['Narnia', 'not a known time zone'],
  ['London, Ontario', 'not a known time zone'],
  ['local', 'not a known time zone'],
])('%s is not guessed at', (typed, cause) => {
  expect(inWords(readZone(typed))).toEqual({ problem: expect.stringContaining(cause) });
});

test('every suggestion is read as itself', () => {
  const all = suggestZones('');
  expect(all.length).toBeGreaterThan(400);
  expect(all.map(readZone)).toEqual(all.map((value) => ({ value })));
});
