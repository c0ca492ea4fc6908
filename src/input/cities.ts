// Countries, provinces, cities and other names for zones, from libraries. They are large, so they load on first use.
import { createRequire } from 'node:module';
import { fold, LANGUAGES } from '../engine/words/languages.ts';
import { OTHER_NAMES } from './city-names.ts';

const require = createRequire(import.meta.url);

export interface Place {
  zone: string;
  /** Every name that can follow this place's own, as in `Austin, TX, USA`. */
  within: string[];
  /** How many people would mean this place. It is 0 where the data does not say. */
  people: number;
  kind: 'city' | 'area' | 'zone';
}

/** The data has codes only for the United States. Any other province of several words goes by its initials. */
const PROVINCE_CODES: Record<string, string> = {
  Alberta: 'AB',
  Manitoba: 'MB',
  Ontario: 'ON',
  Québec: 'QC',
  Queensland: 'QLD',
  Saskatchewan: 'SK',
  Victoria: 'VIC',
};

/** Elsewhere a province counts only after a city's name: few who type `Midlands` mean Zimbabwe's. */
const NAMES_ITS_PROVINCES = ['US', 'CA', 'AU'];

const codeOf = (province: string) =>
  PROVINCE_CODES[province] ?? (/ /.test(province) && province.replace(/(\S)\S* ?/g, '$1'));

/** `Europe/São_Paulo Time` and `europe / sao paulo` are one name. */
export const normalName = (name: string): string =>
  fold(name)
    .replace(/["'“”‘’`*.]/g, '')
    .replace(/[\s_,;()-]+/g, ' ')
    .replace(/ ?[/\\] ?/g, '/')
    .replace(/\bSAINT /, 'ST ')
    .trim()
    .replace(/( STANDARD| DAYLIGHT| SUMMER)? TIME$/, '');

let atlas: Map<string, Place[]> | undefined;

export function placesCalled(name: string): Place[] {
  atlas ??= readAtlas();
  return atlas.get(name) ?? [];
}

let englishNames: Map<string, string> | undefined;

/** The libraries' name for a place, by its name in another language. Both are normal names. */
export function namesInEnglish(): Map<string, string> {
  englishNames ??= readEnglishNames();
  return englishNames;
}

function readEnglishNames(): Map<string, string> {
  const names = new Map<string, string>();
  for (const language of LANGUAGES) {
    const regions = new Intl.DisplayNames(language, { type: 'region' });
    for (const [code, country] of readCountries()) {
      const name = normalName(regions.of(code) ?? country);
      // Granada is a city, as well as the Spanish for Grenada.
      if (placesCalled(name).length === 0) names.set(name, normalName(country));
    }
  }
  for (const [english, others] of Object.entries(OTHER_NAMES)) {
    for (const other of others) names.set(normalName(other), normalName(english));
  }
  return names;
}

/** Their names, by their two-letter codes. */
function readCountries(): Map<string, string> {
  const { rawTimeZones }: typeof import('@vvo/tzdb') = require('@vvo/tzdb');
  return new Map(rawTimeZones.map(({ countryCode, countryName }) => [countryCode, countryName]));
}

/** The zone that Windows means by a name such as `Romance Standard Time`. */
export function windowsZone(typed: string): string | undefined {
  if (!/standard\s+time/i.test(typed)) return undefined;
  const { WINDOWS_TO_IANA_MAP }: typeof import('windows-iana') = require('windows-iana');
  const name = normalName(typed);
  return WINDOWS_TO_IANA_MAP.find(({ windowsName }) => normalName(windowsName) === name)?.iana[0];
}

function readAtlas(): Map<string, Place[]> {
  const { cityMapping }: typeof import('city-timezones') = require('city-timezones');
  const { rawTimeZones }: typeof import('@vvo/tzdb') = require('@vvo/tzdb');
  const places = new Map<string, Place[]>();
  const normalNames = new Map<string, string>();

  /** The data has gaps, and repeats each country thousands of times. */
  function normalAll(names: unknown[]): string[] {
    const given = names.filter((name): name is string => typeof name === 'string' && name !== '');
    for (const name of given) if (!normalNames.has(name)) normalNames.set(name, normalName(name));
    return [...new Set(given.map((name) => normalNames.get(name) ?? name))];
  }

  function add(names: unknown[], place: Place): void {
    for (const name of normalAll(names)) {
      if (!places.has(name)) places.set(name, []);
      places.get(name)?.push(place);
    }
  }

  const countryNames = readCountries();
  const peopleIn = new Map<string, number>();
  for (const { city, city_ascii, province, state_ansi, country, iso2, iso3, timezone: zone, pop } of cityMapping) {
    if (!zone) continue;
    // Other countries' codes are too like words to stand alone.
    const areas = [
      NAMES_ITS_PROVINCES.includes(iso2) && province,
      country,
      countryNames.get(iso2),
      ...(iso2 === 'US' ? [iso2, iso3] : []),
    ];
    const within = normalAll([...areas, province, state_ansi ?? codeOf(province), iso2, iso3]);
    add([city, city_ascii], { zone, within, people: pop, kind: 'city' });
    // A country or a province is all of its cities, so it is in as many zones as they are.
    add(areas, { zone, within, people: pop, kind: 'area' });
    peopleIn.set(zone, (peopleIn.get(zone) ?? 0) + pop);
  }

  // Largest first, since of the zones that share an abbreviation and a clock, the first stands for all.
  const size = ({ group }: { group: string[] }) => group.reduce((sum, zone) => sum + (peopleIn.get(zone) ?? 0), 0);
  for (const zone of rawTimeZones.toSorted((a, b) => size(b) - size(a))) {
    const { name, mainCities, countryName, countryCode, alternativeName, abbreviation, dstAbbreviation } = zone;
    const zoneNames = [alternativeName, abbreviation, dstAbbreviation];
    const within = normalAll([countryName, countryCode]);
    add([...mainCities, countryName], { zone: name, within, people: 0, kind: 'area' });
    add(zoneNames, { zone: name, within, people: 0, kind: 'zone' });
  }
  return places;
}
