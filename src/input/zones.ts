// Reads a time zone from the name of a zone, a city or a region. Zones "share a clock" if their offsets are equal.
import { IANAZone } from 'luxon';
import { type Location, locationsNamed, namesInEnglish, normalName, windowsZone } from './cities.ts';
import type { Option } from './options.ts';
import type { Reading } from './problems.ts';
import { plain } from './text.ts';
import { anyWordFor } from './vocabulary.ts';

const LONGEST_NAME = 80;
const MOST_WORDS = 7;
const MOST_CHOICES = 6;
/** The shortest prefix to look up among translated names. A shorter prefix matches too many to be worth it. */
const FEWEST_LETTERS = 3;
/** A name is unambiguous if more than this share of the people in all locations with that name share a clock. */
const CLEAR_MAJORITY = { city: 0.8, area: 0.95 };
/** A smaller town needs its state or country after it, since a larger namesake may be missing from the data. */
const FEWEST_PEOPLE = 100_000;
/** Offsets are compared in January and July, of a year that is far enough ahead to follow today's rules. */
const SAMPLE_TIMES = [Date.UTC(2040, 0), Date.UTC(2040, 6)];
const REGIONS = ['America', 'Europe', 'Asia', 'Africa', 'Australia', 'Pacific', 'Atlantic', 'Indian'];

/** Names that the libraries lack, or give to more zones than people mean. A name listed twice here is ambiguous. */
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

/** `Intl` takes `West` for Australia/West, which few people mean. These are the zones to offer instead. */
const COMPASS_POINTS: Record<string, string[]> = {
  WEST: ['Europe/Lisbon', 'America/Los_Angeles', 'Australia/Perth'],
  EAST: [],
  NORTH: [],
  SOUTH: [],
};
/** `Etc/GMT+2` is two hours behind GMT, which few people who type it mean. */
const REVERSED_OFFSET = /^\W*ETC ?\/ ?GMT ?([+-]) ?([1-9]\d?)\W*$/i;
const OFFSET = /^\W*?(UTC|GMT)?\s*[+−-]\s*\d|^\W*(UTC|GMT)\s*([+−-]|\d\d?)\W*$/i;

const BEFORE_LOCATION = new RegExp(`^${anyWordFor('beforeLocation')}`);
const ARTICLE = new RegExp(`^${anyWordFor('article')}`);

/** Reads an IANA zone from its name or a location in it. An ambiguous name is a problem, and is never guessed at. */
export function readZone(typed: string): Reading<string> {
  const [, sign, hours] = REVERSED_OFFSET.exec(typed) ?? [];
  if (hours) return { problem: { kind: 'reversed-offset', typed, hours: Number(`${sign}${hours}`) } };
  const alternatives = COMPASS_POINTS[normalName(typed)];
  return alternatives ? soleZone(typed, alternatives) : readExactZone(typed);
}

/** Reads a zone from an operator's setting or a platform's field, where `Etc/GMT+2` and `West` are taken literally. */
export function readExactZone(typed: string): Reading<string> {
  // Drop the offset from a picker's label, such as `(UTC-05:00) Eastern Time (US & Canada)`.
  const text = typed.replace(/^\W*\((UTC|GMT)[^)]*\)(?=\s*\w)/i, '').trim();
  if (OFFSET.test(text)) return { problem: { kind: 'zone-offset', typed } };
  if (text.length > LONGEST_NAME) return soleZone(typed, []);
  const zones = zonesForText(text);
  // Windows' `GMT Standard Time` is London, which is not on GMT in summer.
  const onWindows = windowsZone(text);
  return soleZone(typed, onWindows ? [zones.find((zone) => shareClock(zone, onWindows)) ?? onWindows] : zones);
}

function soleZone(typed: string, zones: string[]): Reading<string> {
  const [zone] = zones;
  if (!zone) return { problem: { kind: 'unknown-zone', typed } };
  if (zones.length === 1) return { value: zone };
  return { problem: { kind: 'ambiguous-zone', typed, choices: zones.slice(0, MOST_CHOICES) } };
}

function zonesForText(text: string): string[] {
  // NO, ON and AT are area codes only in capitals. In `Oslo no` or `London on`, the last word starts another value.
  if (/[\s,]([Nn]o|[Oo]n|[Aa]t)\W*$/.test(text)) return [];
  const name = normalName(text);
  const zones = zonesNamed(name);
  if (zones.length > 0) return zones;
  if (text.includes('/') && IANAZone.isValidZone(text)) return [runtimeName(text)];
  const translations = translationsOf(text).filter((translation) => translation !== name);
  return translations.map(zonesNamed).find(({ length }) => length > 0) ?? [];
}

/** A zone's name as `Intl` spells it: `Etc/GMT+2` for `etc/gmt+2`. */
const runtimeName = (timeZone: string) => new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;

function zonesNamed(fullName: string): string[] {
  const name = fullName.replace(/^US[ /]/, '');
  const exact = exactZones(name);
  return exact.length > 0 ? exact : likelyZones(findLocations(name));
}

/** What the libraries might call `Londres`, `Valencia, España` or `heure de la Réunion`, best first. */
function translationsOf(text: string): string[] {
  const typed = plain(text);
  const location = typed.replace(BEFORE_LOCATION, '');
  const names = location === typed ? [text] : [text, location, location.replace(ARTICLE, '')];
  const translated = names.map((name) => normalName(name).replace(/[^/]+/g, (part) => inEnglish(part.split(' '))));
  // `en South` is as vague as `South`.
  return [...new Set(translated)].filter((name) => !(name in COMPASS_POINTS));
}

/** Translates each location in these words into English, matching the longest name first. */
function inEnglish(words: string[]): string {
  if (words.length === 0) return '';
  let length = Math.min(words.length, MOST_WORDS);
  const name = () => words.slice(0, length).join(' ');
  while (length > 1 && !namesInEnglish().has(name())) length--;
  return `${namesInEnglish().get(name()) ?? name()} ${inEnglish(words.slice(length))}`.trim();
}

let paths: { zone: string; path: string }[] | undefined;

function allZones() {
  if (paths) return paths;
  const zones = new Set([...Object.keys(CONVENTIONS), ...Intl.supportedValuesOf('timeZone')]);
  paths = [...zones].map((zone) => ({ zone, path: `/${normalName(zone)}` }));
  return paths;
}

const byConvention = (test: (name: string) => boolean) =>
  Object.keys(CONVENTIONS).filter((zone) => CONVENTIONS[zone]?.some(test));

/** Finds zones in `CONVENTIONS`, or else by the whole or the end of their IANA name. */
function listedZones(name: string): string[] {
  const conventional = byConvention((known) => known === name);
  if (conventional.length > 0) return conventional;
  return allZones().flatMap(({ zone, path }) => (path.endsWith(`/${name}`) ? zone : []));
}

/** Finds zones by their own names, without loading the libraries of cities. */
function exactZones(name: string): string[] {
  const listed = listedZones(name);
  if (listed.length > 0) return listed;
  // `Intl` accepts unlisted names, such as Europe/Kyiv. A bare name is given a region, or BST would be Dhaka.
  if (!/^[A-Z/]+( [A-Z/]+){0,2}$/.test(name)) return [];
  const spelt = name.replace(/(?<=[A-Z])[A-Z]+/g, (rest) => rest.toLowerCase()).replaceAll(' ', '_');
  const candidates = name.includes('/') ? [spelt] : REGIONS.map((region) => `${region}/${spelt}`);
  return candidates.filter((zone) => IANAZone.isValidZone(zone)).slice(-1);
}

/** Finds locations by a name alone, or by a name and its area: `London Ontario`, `Asia/Mumbai`. */
function findLocations(name: string): Location[] {
  const [, region, city] = /^([^/]+)\/(.+)/.exec(name) ?? [];
  if (region && city) {
    const isInRegion = (zone: string) => normalName(zone).startsWith(`${region}/`);
    return locationsNamed(city).filter(({ zone, within }) => isInRegion(zone) || within.includes(region));
  }
  const byWholeName = locationsNamed(name);
  if (byWholeName.some(({ kind, people }) => kind !== 'city' || people >= FEWEST_PEOPLE)) return byWholeName;
  const words = name.replace(/\bUS (&|AND) CANADA$/, 'US').split(' ');
  for (let length = words.length - 1; length > 0 && words.length <= MOST_WORDS; length--) {
    const ownName = normalName(words.slice(0, length).join(' '));
    for (const locations of [exactZones(ownName).map(locationOfZone), locationsNamed(ownName)]) {
      const found = locationsWithin(locations, words.slice(length));
      if (found.length > 0) return found;
    }
  }
  return [];
}

/** Keeps the locations that lie in every area or zone that the words name, as in `Boston EST`. */
function locationsWithin(locations: Location[], words: string[]): Location[] {
  if (words.length === 0 || locations.length === 0) return locations;
  for (let length = words.length; length > 0; length--) {
    const area = normalName(words.slice(0, length).join(' '));
    const namedZones = locationsNamed(area).filter(({ kind }) => kind === 'zone');
    const zones = [...listedZones(area), ...namedZones.map(({ zone }) => zone)];
    const isIn = ({ zone, within }: Location) =>
      within.includes(area) || zones.some((other) => shareClock(zone, other));
    const found = locationsWithin(locations.filter(isIn), words.slice(length));
    if (found.length > 0) return found;
  }
  return [];
}

/** A zone as a location. It lies within the areas of the city that it is named after. */
function locationOfZone(zone: string): Location {
  const cities = locationsNamed(normalName(zone.replace(/.*\//, ''))).filter((city) => shareClock(city.zone, zone));
  return { zone, people: 0, within: cities.flatMap(({ within }) => within), kind: 'zone' };
}

/** Returns a zone for each clock among the locations, most populous first, or only the zone with a clear majority. */
function likelyZones(locations: Location[]): string[] {
  const byZone = tally(locations, (zone) => zone);
  const byClock = tally(byZone, clockOf);
  const everyone = byClock.reduce((sum, { people }) => sum + people, 0);
  const [largest] = locations.toSorted((a, b) => b.people - a.people);
  const isClear = (byClock[0]?.people ?? 0) > CLEAR_MAJORITY[largest?.kind === 'city' ? 'city' : 'area'] * everyone;
  return byClock.slice(0, isClear ? 1 : undefined).map(({ zone }) => zone);
}

type Tally = Pick<Location, 'zone' | 'people'>;

/** Sums the populations whose zones have the same key, largest sum first. Each sum keeps its first zone. */
function tally(locations: Tally[], keyOf: (zone: string) => string): Tally[] {
  const sums = new Map<string, Tally>();
  for (const { zone, people } of locations) {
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

const shareClock = (zone: string, other: string) => clockOf(zone) === clockOf(other);

/** Zones for a half-typed name, best first. */
export function suggestZones(text: string): string[] {
  const name = normalName(text.slice(0, LONGEST_NAME));
  const reading = readZone(text);
  const matches = 'value' in reading ? [reading.value] : 'choices' in reading.problem ? reading.problem.choices : [];
  const containing = (part: string) => allZones().flatMap(({ zone, path }) => (path.includes(part) ? zone : []));
  const conventional = byConvention((known) => known.startsWith(name));
  const byOwnName = [...containing(`/${name}`), ...containing(name)];
  return [...new Set([...matches, ...conventional, ...byOwnName, ...zonesByForeignPrefix(name)])];
}

/** Finds zones by the start of a location's name in another language. */
function zonesByForeignPrefix(start: string): string[] {
  if (start.length < FEWEST_LETTERS) return [];
  return [...namesInEnglish()].flatMap(([name, english]) => (name.startsWith(start) ? zonesNamed(english) : []));
}

export const zoneOption: Option<string> = {
  read: readZone,
  suggest: suggestZones,
  looksLike: /^[^\d]/,
};
