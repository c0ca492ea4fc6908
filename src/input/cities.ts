// Looks up cities, provinces, countries and zone names. The libraries are large, so they load on first use.
import { createRequire } from 'node:module';
import { fold, LANGUAGES } from '../engine/words/languages.ts';
import { OTHER_NAMES } from './city-names.ts';

const require = createRequire(import.meta.url);

export interface Location {
  zone: string;
  /** The areas that can be typed after this location's name, as in `Austin, TX, USA`. */
  within: string[];
  /** The population, or 0 if the data has none. */
  people: number;
  kind: 'city' | 'area' | 'zone';
}

/** The data has codes only for US states. Any other province that has several words uses its initials as a code. */
const PROVINCE_CODES: Record<string, string> = {
  Alberta: 'AB',
  Manitoba: 'MB',
  Ontario: 'ON',
  Québec: 'QC',
  Queensland: 'QLD',
  Saskatchewan: 'SK',
  Victoria: 'VIC',
};

/** Countries whose provinces are recognised without a city. Few people who type `Midlands` mean Zimbabwe's province. */
const KNOWN_BY_PROVINCE = ['US', 'CA', 'AU'];

const codeOf = (province: string) =>
  PROVINCE_CODES[province] ?? (/ /.test(province) && province.replace(/(\S)\S* ?/g, '$1'));

/** Normalises a name for matching, so that `Europe/São_Paulo Time` equals `europe / sao paulo`. */
export const normalName = (name: string): string =>
  fold(name)
    .replace(/["'“”‘’`*.]/g, '')
    .replace(/[\s_,;()-]+/g, ' ')
    .replace(/ ?[/\\] ?/g, '/')
    .replace(/\bSAINT /, 'ST ')
    .trim()
    .replace(/( STANDARD| DAYLIGHT| SUMMER)? TIME$/, '');

let atlas: Map<string, Location[]> | undefined;

export function locationsNamed(name: string): Location[] {
  atlas ??= readAtlas();
  return atlas.get(name) ?? [];
}

let englishNames: Map<string, string> | undefined;

/** Maps a location's name in another language to its name in the libraries. Both names are normalised. */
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
      if (locationsNamed(name).length === 0) names.set(name, normalName(country));
    }
  }
  for (const [english, others] of Object.entries(OTHER_NAMES)) {
    for (const other of others) names.set(normalName(other), normalName(english));
  }
  return names;
}

/** Maps each country's two-letter code to its name. */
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

function readAtlas(): Map<string, Location[]> {
  const { cityMapping }: typeof import('city-timezones') = require('city-timezones');
  const { rawTimeZones }: typeof import('@vvo/tzdb') = require('@vvo/tzdb');
  const locations = new Map<string, Location[]>();
  const cache = new Map<string, string>();

  /** Normalises names and skips missing ones. It caches, since the data repeats countries thousands of times. */
  function normalNamesOf(names: unknown[]): string[] {
    const given = names.filter((name): name is string => typeof name === 'string' && name !== '');
    for (const name of given) if (!cache.has(name)) cache.set(name, normalName(name));
    return [...new Set(given.map((name) => cache.get(name) ?? name))];
  }

  function add(names: unknown[], location: Location): void {
    for (const name of normalNamesOf(names)) {
      if (!locations.has(name)) locations.set(name, []);
      locations.get(name)?.push(location);
    }
  }

  const countryNames = readCountries();
  const peopleIn = new Map<string, number>();
  for (const { city, city_ascii, province, state_ansi, country, iso2, iso3, timezone: zone, pop } of cityMapping) {
    if (!zone) continue;
    // Only the US is recognised by its code alone. Other countries' codes look too much like words.
    const countryCodes = iso2 === 'US' ? [iso2, iso3] : [];
    const areas = [KNOWN_BY_PROVINCE.includes(iso2) && province, country, countryNames.get(iso2), ...countryCodes];
    const within = normalNamesOf([...areas, province, state_ansi ?? codeOf(province), iso2, iso3]);
    add([city, city_ascii], { zone, within, people: pop, kind: 'city' });
    // A country or province gets an entry for each of its cities, so it has all of their zones.
    add(areas, { zone, within, people: pop, kind: 'area' });
    peopleIn.set(zone, (peopleIn.get(zone) ?? 0) + pop);
  }

  // The most populous zones go first: when zones share an abbreviation and a clock, the first zone is chosen.
  const size = ({ group }: { group: string[] }) => group.reduce((sum, zone) => sum + (peopleIn.get(zone) ?? 0), 0);
  for (const zone of rawTimeZones.toSorted((a, b) => size(b) - size(a))) {
    const { name, mainCities, countryName, countryCode, alternativeName, abbreviation, dstAbbreviation } = zone;
    const zoneNames = [alternativeName, abbreviation, dstAbbreviation];
    const within = normalNamesOf([countryName, countryCode]);
    add([...mainCities, countryName], { zone: name, within, people: 0, kind: 'area' });
    add(zoneNames, { zone: name, within, people: 0, kind: 'zone' });
  }
  return locations;
}
