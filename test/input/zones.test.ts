import { expect, test } from 'vitest';
import { readExactZone, readZone, suggestZones } from '../../src/input/zones.ts';
import { inWords } from '../support/readings.ts';

test.each([
  ['Europe/London', ['europe/london', 'London', ' EUROPE / LONDON ', '"Europe/London"', 'uk', 'London, UK']],
  ['America/New_York', ['New York', 'new_york', 'new-york', 'america/new york', 'Eastern Time', 'EST']],
  ['America/New_York', ['US/Eastern', 'time in US/Eastern', 'us eastern', 'New York, NY']],
  ['America/Sao_Paulo', ['São Paulo']],
  ['Europe/Kyiv', ['Kyiv', 'europe/kyiv']],
  ['Asia/Kolkata', ['India', 'asia/kolkata']],
  ['America/Toronto', ['Toronto, Canada', 'London, Ontario', 'Toronto ON', 'Ontario']],
  ['America/Chicago', ['Austin, TX', 'austin texas', 'Texas', 'Central Time (US and Canada)']],
  ['Europe/London', ['London UK', 'United Kingdom', 'Glasgow', 'GMT Standard Time']],
  ['Europe/Warsaw', ['Poland', 'Kraków']],
  ['Asia/Hong_Kong', ['HKT', 'Hong Kong Time']],
  ['America/New_York', ['Eastern Time (US & Canada)', '(UTC-05:00) Eastern Time (US & Canada)', 'Portland, ME']],
  ['America/Los_Angeles', ['Portland', 'San Jose, CA, USA']],
  ['Europe/Paris', ['Romance Standard Time']],
  ['America/Phoenix', ['US Mountain Standard Time', 'MST, Arizona']],
  ['Asia/Kolkata', ['Asia/Mumbai', 'India Standard Time', 'IST, India']],
  ['UTC', ['utc', 'GMT', 'Etc/UTC']],
])('%s can be typed as %j', (zone, spellings) => {
  expect(spellings.map(readZone)).toEqual(spellings.map(() => ({ value: zone })));
});

test.each([
  ['CST', 'America/Chicago, America/Havana or Asia/Shanghai'],
  ['ist', 'Europe/Dublin, Asia/Jerusalem or Asia/Kolkata'],
  ['UTC+2', 'would drift when the clocks change'],
  ['Narnia', 'not a known time zone'],
  ['London, Narnia', 'not a known time zone'],
  ['Etc/GMT+2', 'means UTC−2, not UTC+2. Which do you mean?'],
  ['etc/gmt-10', 'means UTC+10, not UTC−10'],
  ['West', 'Europe/Lisbon, America/Los_Angeles or Australia/Perth'],
  ['South', 'not a known time zone'],
  ...['West Coast', 'Orange', 'Midlands', 'Derby', 'Waterloo, Ontario'].map((name) => [name, 'not a known time zone']),
  ['Central America', 'not a known time zone'],
  ['Georgia', 'America/New_York or Asia/Tbilisi'],
  ['Birmingham', 'Europe/London or America/Chicago'],
  ['Australia', 'Australia/Sydney, Australia/Brisbane, '],
  ['USA', 'America/New_York, America/Chicago, '],
  ['local', 'not a known time zone'],
])('%s is not guessed at', (typed, cause) => {
  expect(inWords(readZone(typed))).toEqual({ problem: expect.stringContaining(cause) });
});

test('every suggestion is read as itself', () => {
  const all = suggestZones('');
  expect(all.length).toBeGreaterThan(400);
  expect(all.map(readZone)).toEqual(all.map((value) => ({ value })));
});

test("an operator's setting may be any name that the runtime knows", () => {
  expect(['Etc/GMT+2', 'West'].map(readExactZone)).toEqual([{ value: 'Etc/GMT+2' }, { value: 'Australia/West' }]);
  expect(readExactZone('etc/gmt+2')).toEqual({ value: 'Etc/GMT+2' });
});

const FIRST_RELEASE = {
  UTC: 'UTC, GMT, Z, ETC/UTC, ETC/GMT, GREENWICH MEAN',
  'America/New_York': 'ET, EST, EDT, EASTERN, NY, NYC, WASHINGTON DC, NEW YORK CITY, BOSTON, ATLANTA, MIAMI',
  'America/Chicago': 'CT, CDT, CENTRAL, AUSTIN, DALLAS, HOUSTON',
  'America/Denver': 'MT, MDT, MOUNTAIN',
  'America/Phoenix': 'ARIZONA',
  'America/Los_Angeles': 'PT, PST, PDT, PACIFIC, LA, SAN FRANCISCO, SEATTLE, CALIFORNIA',
  'America/Anchorage': 'ALASKA',
  'Pacific/Honolulu': 'HAWAII',
  'America/Toronto': 'OTTAWA, MONTREAL',
  'America/Halifax': 'ATLANTIC',
  'Europe/London': 'UK, BRITISH SUMMER, ENGLAND, SCOTLAND, MANCHESTER, EDINBURGH',
  'Europe/Paris': 'FRANCE',
  'Europe/Madrid': 'SPAIN, BARCELONA',
  'Europe/Rome': 'ITALY, MILAN',
  'Europe/Dublin': 'IRELAND',
  'Europe/Berlin': 'CET, CEST, CENTRAL EUROPEAN, GERMANY, MUNICH, FRANKFURT, HAMBURG',
  'Europe/Athens': 'EET, EEST, EASTERN EUROPEAN',
  'Asia/Jerusalem': 'ISRAEL',
  'Asia/Kolkata': 'INDIA, DELHI, NEW DELHI, MUMBAI, BANGALORE, BENGALURU',
  'Asia/Singapore': 'SGT',
  'Asia/Shanghai': 'CHINA, BEIJING',
  'Asia/Seoul': 'KST',
  'Asia/Tokyo': 'JST, JAPAN',
  'Australia/Sydney': 'AEDT',
  'Pacific/Auckland': 'NZST, NZDT, NEW ZEALAND, WELLINGTON',
};

test.each(Object.entries(FIRST_RELEASE))('%s keeps the names that the first release gave it', (zone, names) => {
  for (const name of names.split(', ')) expect([name, readZone(name)]).toEqual([name, { value: zone }]);
});
