import { IANAZone } from 'luxon';
import type { Reading } from './problems.ts';
import { fold } from './text.ts';

const REGIONS = ['America', 'Europe', 'Asia', 'Africa', 'Australia', 'Pacific', 'Atlantic', 'Indian'];

/** What people call a zone, beyond its own city. A name listed under two zones is ambiguous. */
const NICKNAMES: Record<string, string[]> = {
  UTC: ['UTC', 'GMT', 'Z', 'ETC/UTC', 'ETC/GMT', 'GREENWICH MEAN'],
  'America/New_York': [
    'ET',
    'EST',
    'EDT',
    'EASTERN',
    'NY',
    'NYC',
    'WASHINGTON DC',
    'NEW YORK CITY',
    'BOSTON',
    'ATLANTA',
    'MIAMI',
  ],
  'America/Chicago': ['CT', 'CST', 'CDT', 'CENTRAL', 'AUSTIN', 'DALLAS', 'HOUSTON'],
  'America/Denver': ['MT', 'MST', 'MDT', 'MOUNTAIN'],
  'America/Phoenix': ['MST', 'ARIZONA'],
  'America/Los_Angeles': ['PT', 'PST', 'PDT', 'PACIFIC', 'LA', 'SAN FRANCISCO', 'SEATTLE', 'CALIFORNIA'],
  'America/Anchorage': ['ALASKA'],
  'Pacific/Honolulu': ['HAWAII'],
  'America/Toronto': ['OTTAWA', 'MONTREAL'],
  'America/Halifax': ['AST', 'ATLANTIC'],
  'America/Havana': ['CST'],
  'Europe/London': ['UK', 'BST', 'BRITISH SUMMER', 'ENGLAND', 'SCOTLAND', 'MANCHESTER', 'EDINBURGH'],
  'Europe/Paris': ['FRANCE'],
  'Europe/Madrid': ['SPAIN', 'BARCELONA'],
  'Europe/Rome': ['ITALY', 'MILAN'],
  'Europe/Dublin': ['IST', 'IRELAND'],
  'Europe/Berlin': ['CET', 'CEST', 'CENTRAL EUROPEAN', 'GERMANY', 'MUNICH', 'FRANKFURT', 'HAMBURG'],
  'Europe/Athens': ['EET', 'EEST', 'EASTERN EUROPEAN'],
  'Asia/Jerusalem': ['IST', 'ISRAEL'],
  'Asia/Riyadh': ['AST'],
  'Asia/Kolkata': ['IST', 'INDIA', 'DELHI', 'NEW DELHI', 'MUMBAI', 'BANGALORE', 'BENGALURU'],
  'Asia/Dhaka': ['BST'],
  'Asia/Singapore': ['SGT'],
  'Asia/Shanghai': ['CST', 'CHINA', 'BEIJING'],
  'Asia/Seoul': ['KST'],
  'Asia/Tokyo': ['JST', 'JAPAN'],
  'Australia/Brisbane': ['AEST'],
  'Australia/Sydney': ['AEST', 'AEDT'],
  'Pacific/Auckland': ['NZST', 'NZDT', 'NEW ZEALAND', 'WELLINGTON'],
};

const normal = (name: string) =>
  fold(name)
    .replace(/["'“”‘’.]/g, '')
    .replace(/[\s_-]+/g, ' ')
    .replace(/ ?[/\\] ?/g, '/')
    .trim()
    .replace(/( STANDARD| DAYLIGHT)? TIME$/, '');

const nicknamed = (name: string) => Object.keys(NICKNAMES).filter((zone) => NICKNAMES[zone]?.includes(name));
const listed = () => [...new Set([...Object.keys(NICKNAMES), ...Intl.supportedValuesOf('timeZone')])];

/** An IANA zone, from its name, its city or a nickname. It asks rather than guesses. */
export function readZone(typed: string): Reading<string> {
  if (/^\s*(UTC|GMT)?\s*[+−-]\s*\d/i.test(typed)) return { problem: { kind: 'zone-offset', typed } };
  const choices = typed.length > 50 ? [] : zonesCalled(typed);
  const [zone] = choices;
  if (!zone) return { problem: { kind: 'unknown-zone', typed } };
  return choices.length === 1 ? { value: zone } : { problem: { kind: 'ambiguous-zone', typed, choices } };
}

function zonesCalled(text: string): string[] {
  const name = normal(text);
  // London, UK is one zone. London, Ontario is another, so the two parts must agree.
  const [city = '', region] = text.split(',', 2);
  if (region?.trim()) return zonesCalled(city).filter((zone) => zonesCalled(region).includes(zone));
  const byNickname = nicknamed(name.replace(/^US[ /]/, ''));
  if (byNickname.length > 0) return byNickname;
  const byName = listed().filter((zone) => `/${normal(zone)}`.endsWith(`/${name}`));
  if (byName.length > 0) return byName;
  // The runtime knows names that it does not list, such as Europe/Kyiv. It would also take BST for Dhaka, so a bare name needs a region.
  const spelt = name.replace(/(?<=[A-Z])[A-Z]+/g, (rest) => rest.toLowerCase()).replaceAll(' ', '_');
  const candidates = name.includes('/') ? [text.trim(), spelt] : REGIONS.map((region) => `${region}/${spelt}`);
  return candidates.filter((zone) => IANAZone.isValidZone(zone)).slice(-1);
}

/** Zones for a half-typed name, best first. */
export function suggestZones(text: string): string[] {
  const name = normal(text.slice(0, 50));
  const nicknames = Object.keys(NICKNAMES).filter((zone) => NICKNAMES[zone]?.some((nick) => nick.startsWith(name)));
  const having = (part: string) => listed().filter((zone) => `/${normal(zone)}`.includes(part));
  return [...new Set([...zonesCalled(name), ...nicknames, ...having(`/${name}`), ...having(name)])];
}
