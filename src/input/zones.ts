import { IANAZone } from 'luxon';
import { namesInEnglish, normalName, type Place, placesCalled, windowsZone } from './cities.ts';
import type { Option } from './options.ts';
import type { Reading } from './problems.ts';
import { plain } from './text.ts';
import { anyWordFor } from './vocabulary.ts';

const LONGEST_NAME = 80;
const MOST_WORDS = 7;
const MOST_CHOICES = 6;
/** A shorter start fits too many names in other languages to be worth looking them all up. */
const FEWEST_LETTERS = 3;
/** A name means one clock if this share of the people who live under it keep that clock. */
const CLEAR_MAJORITY = { city: 0.8, area: 0.95 };
/** A smaller town needs its state or country after it, since a larger namesake may be missing from the data. */
const FEWEST_PEOPLE = 100_000;
/** In both halves of a year that is far enough ahead to follow today's rules. */
const SAMPLE_TIMES = [Date.UTC(2040, 0), Date.UTC(2040, 6)];
const REGIONS = ['America', 'Europe', 'Asia', 'Africa', 'Australia', 'Pacific', 'Atlantic', 'Indian'];

/** Names that the libraries lack, or give to more zones than people mean. One under two zones is ambiguous. */
const CONVENTIONS: Record<string, string[]> = {
  UTC: ['UTC', 'GMT', 'Z', 'ETC/UTC', 'ETC/GMT', 'GREENWICH MEAN'],
  'America/New_York': ['ET', 'EST', 'EDT', 'EASTERN', 'NY', 'NYC', 'DC', 'WASHINGTON'],
  'America/Chicago': ['CT', 'CST', 'CDT', 'CENTRAL'],
  'America/Denver': ['MT', 'MST', 'MDT', 'MOUNTAIN'],
  'America/Phoenix': ['MST'],
  'America/Los_Angeles': ['PT', 'PST', 'PDT', 'PACIFIC', 'LA', 'SF', 'SAN FRANCISCO', 'WASHINGTON'],
  'America/Toronto': ['MONTREAL'],
  'America/Halifax': ['AST', 'ATLANTIC'],
  'America/Havana': ['CST'],
  'Europe/London': ['UK', 'BST', 'BRITISH', 'BRITISH SUMMER', 'BRITAIN', 'ENGLAND', 'SCOTLAND', 'WALES', 'MANCHESTER'],
  'Europe/Dublin': ['IST'],
  'Europe/Madrid': ['SPAIN', 'BARCELONA'],
  'Europe/Berlin': ['CET', 'CEST', 'CENTRAL EUROPEAN'],
  'Europe/Athens': ['EET', 'EEST', 'EASTERN EUROPEAN'],
  'Asia/Jerusalem': ['IST'],
  'Asia/Kolkata': ['IST', 'BANGALORE'],
  'Asia/Dubai': ['UAE'],
  'Asia/Riyadh': ['AST'],
  'Asia/Dhaka': ['BST'],
  'Asia/Shanghai': ['CST'],
};

/** The runtime takes `West` for Australia/West, and `Etc/GMT+2` for two hours behind. Few who type them mean that. */
const COMPASS_POINTS: Record<string, string[]> = {
  WEST: ['Europe/Lisbon', 'America/Los_Angeles', 'Australia/Perth'],
  EAST: [],
  NORTH: [],
  SOUTH: [],
};
const REVERSED_OFFSET = /^\W*ETC ?\/ ?GMT ?([+-]) ?([1-9]\d?)\W*$/i;
const OFFSET = /^\W*?(UTC|GMT)?\s*[+−-]\s*\d|^\W*(UTC|GMT)\s*([+−-]|\d\d?)\W*$/i;

const IN_PLACE = new RegExp(`^${anyWordFor('inPlace')}`);
const ARTICLE = new RegExp(`^${anyWordFor('article')}`);

/** An IANA zone, from its name or that of a place in it. It asks rather than guesses. */
export function readZone(typed: string): Reading<string> {
  const [, sign, hours] = REVERSED_OFFSET.exec(typed) ?? [];
  if (hours) return { problem: { kind: 'reversed-offset', typed, hours: Number(`${sign}${hours}`) } };
  const doubts = COMPASS_POINTS[normalName(typed)];
  return doubts ? oneOf(typed, doubts) : readExactZone(typed);
}

/** The same, for an operator's setting or a platform's field, where the runtime's own names stand as they are. */
export function readExactZone(typed: string): Reading<string> {
  // A picker's label, such as `(UTC-05:00) Eastern Time (US & Canada)`, means the place.
  const text = typed.replace(/^\W*\((UTC|GMT)[^)]*\)(?=\s*\w)/i, '').trim();
  if (OFFSET.test(text)) return { problem: { kind: 'zone-offset', typed } };
  if (text.length > LONGEST_NAME) return oneOf(typed, []);
  const zones = zonesCalled(text);
  // Windows' `GMT Standard Time` is London, which is not on GMT in summer.
  const onWindows = windowsZone(text);
  return oneOf(typed, onWindows ? [zones.find((zone) => keepOneClock(zone, onWindows)) ?? onWindows] : zones);
}

function oneOf(typed: string, zones: string[]): Reading<string> {
  const [zone] = zones;
  if (!zone) return { problem: { kind: 'unknown-zone', typed } };
  if (zones.length === 1) return { value: zone };
  return { problem: { kind: 'ambiguous-zone', typed, choices: zones.slice(0, MOST_CHOICES) } };
}

function zonesCalled(text: string): string[] {
  // These are places only in capitals: `Oslo no`, `London on` and `Vienna at` go on to something else.
  if (/[\s,]([Nn]o|[Oo]n|[Aa]t)\W*$/.test(text)) return [];
  const name = normalName(text);
  const zones = zonesNamed(name);
  if (zones.length > 0) return zones;
  if (text.includes('/') && IANAZone.isValidZone(text)) return [runtimeName(text)];
  const translations = translationsOf(text).filter((translation) => translation !== name);
  return translations.map(zonesNamed).find(({ length }) => length > 0) ?? [];
}

/** `Etc/GMT+2` for `etc/gmt+2`. */
const runtimeName = (timeZone: string) => new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;

function zonesNamed(fullName: string): string[] {
  const name = fullName.replace(/^US[ /]/, '');
  const exact = exactZones(name);
  return exact.length > 0 ? exact : likelyZones(placesMeant(name));
}

/** What the libraries might call `Londres`, `Valencia, España` or `heure de la Réunion`, best first. */
function translationsOf(text: string): string[] {
  const typed = plain(text);
  const place = typed.replace(IN_PLACE, '');
  const names = place === typed ? [text] : [text, place, place.replace(ARTICLE, '')];
  const translated = names.map((name) => normalName(name).replace(/[^/]+/g, (part) => inEnglish(part.split(' '))));
  // `en South` says no more than `South` does.
  return [...new Set(translated)].filter((name) => !(name in COMPASS_POINTS));
}

/** Puts each place that these words name into English, taking the longest name first. */
function inEnglish(words: string[]): string {
  if (words.length === 0) return '';
  let length = Math.min(words.length, MOST_WORDS);
  const name = () => words.slice(0, length).join(' ');
  while (length > 1 && !namesInEnglish().has(name())) length--;
  return `${namesInEnglish().get(name()) ?? name()} ${inEnglish(words.slice(length))}`.trim();
}

let paths: { zone: string; path: string }[] | undefined;

function allZones() {
  paths ??= [...new Set([...Object.keys(CONVENTIONS), ...Intl.supportedValuesOf('timeZone')])].map((zone) => ({
    zone,
    path: `/${normalName(zone)}`,
  }));
  return paths;
}

const byConvention = (test: (name: string) => boolean) =>
  Object.keys(CONVENTIONS).filter((zone) => CONVENTIONS[zone]?.some(test));

/** By convention, or by the whole or the end of the zone's own name. */
function listedZones(name: string): string[] {
  const conventional = byConvention((known) => known === name);
  if (conventional.length > 0) return conventional;
  return allZones().flatMap(({ zone, path }) => (path.endsWith(`/${name}`) ? zone : []));
}

/** This needs no library. */
function exactZones(name: string): string[] {
  const listed = listedZones(name);
  if (listed.length > 0) return listed;
  // The runtime knows names that it does not list, such as Europe/Kyiv. It would also take BST for Dhaka, so a bare name needs a region.
  if (!/^[A-Z/]+( [A-Z/]+){0,2}$/.test(name)) return [];
  const spelt = name.replace(/(?<=[A-Z])[A-Z]+/g, (rest) => rest.toLowerCase()).replaceAll(' ', '_');
  const candidates = name.includes('/') ? [spelt] : REGIONS.map((region) => `${region}/${spelt}`);
  return candidates.filter((zone) => IANAZone.isValidZone(zone)).slice(-1);
}

/** A place by its name alone, or with where it is: `London Ontario`, `Asia/Mumbai`. */
function placesMeant(name: string): Place[] {
  const [, region, city] = /^([^/]+)\/(.+)/.exec(name) ?? [];
  if (region && city) {
    return placesCalled(city).filter(
      ({ zone, within }) => normalName(zone).startsWith(`${region}/`) || within.includes(region),
    );
  }
  const whole = placesCalled(name);
  if (whole.some(({ kind, people }) => kind !== 'city' || people >= FEWEST_PEOPLE)) return whole;
  const words = name.replace(/\bUS (&|AND) CANADA$/, 'US').split(' ');
  for (let length = words.length - 1; length > 0 && words.length <= MOST_WORDS; length--) {
    const own = normalName(words.slice(0, length).join(' '));
    const exact = exactZones(own).map((zone): Place => ({ zone, people: 0, within: areasOf(zone), kind: 'zone' }));
    for (const places of [exact, placesCalled(own)]) {
      const found = thoseWithin(places, words.slice(length));
      if (found.length > 0) return found;
    }
  }
  return [];
}

/** The places that are in all that these words name: areas, or zones, as in `Boston EST`. */
function thoseWithin(places: Place[], words: string[]): Place[] {
  if (words.length === 0 || places.length === 0) return places;
  for (let length = words.length; length > 0; length--) {
    const area = normalName(words.slice(0, length).join(' '));
    const zones = [
      ...listedZones(area),
      ...placesCalled(area).flatMap(({ kind, zone }) => (kind === 'zone' ? zone : [])),
    ];
    const isIn = ({ zone, within }: Place) => within.includes(area) || zones.some((other) => keepOneClock(zone, other));
    const found = thoseWithin(places.filter(isIn), words.slice(length));
    if (found.length > 0) return found;
  }
  return [];
}

/** Where a zone's own city is. */
const areasOf = (zone: string): string[] =>
  placesCalled(normalName(zone.replace(/.*\//, ''))).flatMap((place) =>
    keepOneClock(place.zone, zone) ? place.within : [],
  );

/** One zone for each clock that the places keep, most people first, or only the first if nearly all keep that. */
function likelyZones(places: Place[]): string[] {
  const byZone = tally(places, (zone) => zone);
  const byClock = tally(byZone, clockOf);
  const everyone = byClock.reduce((sum, { people }) => sum + people, 0);
  const [largest] = places.toSorted((a, b) => b.people - a.people);
  const isClear = (byClock[0]?.people ?? 0) > CLEAR_MAJORITY[largest?.kind === 'city' ? 'city' : 'area'] * everyone;
  return byClock.slice(0, isClear ? 1 : undefined).map(({ zone }) => zone);
}

type Tally = Pick<Place, 'zone' | 'people'>;

/** Adds up those with the same key, under the zone of the first. */
function tally(places: Tally[], keyOf: (zone: string) => string): Tally[] {
  const sums = new Map<string, Tally>();
  for (const { zone, people } of places) {
    const sum = sums.get(keyOf(zone)) ?? { zone, people: 0 };
    sums.set(keyOf(zone), { zone: sum.zone, people: sum.people + people });
  }
  return [...sums.values()].sort((a, b) => b.people - a.people);
}

const clocks = new Map<string, string>();

function clockOf(zone: string): string {
  const clock = clocks.get(zone) ?? SAMPLE_TIMES.map((time) => IANAZone.create(zone).offset(time)).join();
  clocks.set(zone, clock);
  return clock;
}

const keepOneClock = (zone: string, other: string) => clockOf(zone) === clockOf(other);

/** Zones for a half-typed name, best first. */
export function suggestZones(text: string): string[] {
  const name = normalName(text.slice(0, LONGEST_NAME));
  const reading = readZone(text);
  const meant = 'value' in reading ? [reading.value] : 'choices' in reading.problem ? reading.problem.choices : [];
  const having = (part: string) => allZones().flatMap(({ zone, path }) => (path.includes(part) ? zone : []));
  const conventional = byConvention((known) => known.startsWith(name));
  return [...new Set([...meant, ...conventional, ...having(`/${name}`), ...having(name), ...zonesBegun(name)])];
}

/** By the start of a place's name in another language. */
function zonesBegun(start: string): string[] {
  if (start.length < FEWEST_LETTERS) return [];
  return [...namesInEnglish()].flatMap(([name, english]) => (name.startsWith(start) ? zonesNamed(english) : []));
}

export const zoneOption: Option<string> = {
  read: readZone,
  suggest: suggestZones,
  aliases: ['time zone', 'tz', 'in'],
  looksLike: /^[^\d]/,
};
