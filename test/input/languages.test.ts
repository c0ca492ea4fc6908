import { expect, test } from 'vitest';
import { OTHER_NAMES } from '../../src/input/city-names.ts';
import { daysOption, readWhichDay } from '../../src/input/days.ts';
import { channelSizeOption, readMinutes, readWhichDaily } from '../../src/input/numbers.ts';
import type { Reading } from '../../src/input/problems.ts';
import { formatTime, readTime } from '../../src/input/times.ts';
import { readUnnamedOptions } from '../../src/input/unnamed-options.ts';
import { readZone, suggestZones, zoneOption } from '../../src/input/zones.ts';

type Reader = (typed: string) => Reading<unknown>;

const withoutAccents = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '');

/** Each of the spellings, parted by `|`, and each again in capitals, without accents, and with other spacing. */
function expectAll(read: Reader, spellings: string, value: unknown): void {
  for (const spelling of spellings.split('|')) {
    for (const typed of [
      spelling,
      spelling.toUpperCase(),
      withoutAccents(spelling),
      spelling.replaceAll(' ', '\u00a0 '),
    ]) {
      expect([typed, read(typed)]).toEqual([typed, { value }]);
    }
  }
}

function expectRefused(read: Reader, spellings: string, kind: string): void {
  for (const typed of spellings.split('|')) expect([typed, read(typed)]).toMatchObject([typed, { problem: { kind } }]);
}

function readClock(typed: string): Reading<string> {
  const reading = readTime(typed);
  return 'value' in reading ? { value: formatTime(reading.value) } : reading;
}

test.each([
  ['09:00', '9h|9 h|9hs|9 hrs.|9 horas|a las 9|las 9 en punto|9 de la mañana|9 a. m.|a las nueve'],
  ['09:00', '9 heures|à 9h|9h du matin|9h pile|neuf heures'],
  ['09:30', '9h30|9 h 30|9.30 h|9:30 hs|9 heures 30|9 h 30 min|9 y media|9h et demie|9:30 hrs a. m.'],
  ['08:45', '9 menos cuarto|9h moins le quart'],
  ['13:15', 'a la una y cuarto de la tarde|1 y cuarto del mediodía|1h et quart de l’après-midi'],
  ['18:00', '18 h|6 de la tarde|18 de la tarde|6 p. m.|6h du soir'],
  ['22:30', '10 y media de la noche|10:30 de la noche|10h30 du soir'],
  ['02:00', '2 de la noche|2 de la madrugada|2 de la mañana|2h du matin'],
  ['12:00', 'mediodía|al mediodía|12 del mediodía|12 del día|12 de la mañana|12 de la tarde|midi|à midi'],
  ['12:30', 'midi et demi|midi 30'],
  ['00:00', 'medianoche|a medianoche|12 de la noche|12 de la madrugada|minuit|12h du soir|24h'],
  ['00:30', '12 y media de la noche|minuit et demi|0h30 du matin'],
  ['23:45', '12 menos cuarto de la noche|minuit moins le quart'],
])('%s can be typed as %s', (time, spellings) => expectAll(readClock, spellings, time));

test('a time that is impossible, or at odds with itself, is refused', () => {
  expectRefused(
    readTime,
    '25h|9h60|24h30|24 y media|9:30 y media|25 de la noche|a las|de la tarde|mañana',
    'not-a-time',
  );
  expectRefused(readTime, '18 de la mañana|9 am de la noche|12h du matin|noon am|once|six|la 9', 'not-a-time');
});

test.each([
  ['mon', 'lunes|los lunes|todos los lunes|todos los días lunes|solo los lunes|lundi|le lundi|tous les lundis|lun.'],
  ['tue', 'mar|martes|cada martes|mardi|chaque mardi|le mardi seulement'],
  ['mon,wed,fri', 'lun,mié,vie|lunes, miércoles y viernes|L,X,V|lun., mer. et ven.|lu/me/ve|lunes, Wed, vendredi'],
  ['mon,thu', 'lunes y jueves|los días lunes y jueves|le lundi et le jeudi|L y J'],
  ['weekdays', 'de lunes a viernes|lun-vie|L-V|de L a V|desde el lunes hasta el viernes|entre semana|laborables'],
  ['weekdays', 'días hábiles|días de diario|todos los días laborables|todos los días de lunes a viernes'],
  ['weekdays', 'lun-ven|lun.-ven.|du lundi au vendredi|lundi à vendredi|du lundi jusqu’au vendredi|en semaine'],
  [
    'weekdays',
    'jours ouvrés|tous les jours ouvrés|tous les jours, du lundi au vendredi|tous les jours sauf le week-end',
  ],
  ['sat,sun', 'fines de semana|los fines de semana|sábados y domingos|week-end|les week-ends|la fin de semaine|S-D'],
  ['daily', 'todos los días|todos los días de la semana|diario|a diario|cada día|tous les jours|quotidien|7j/7'],
  ['mon,tue,wed,thu', 'entre semana menos el viernes|todos los días, excepto vie-dom|en semaine sauf le vendredi'],
])('the days %s can be typed as %s', (days, spellings) => expectAll(daysOption.read, spellings, days));

test('days that could mean two things are refused', () => {
  expectRefused(daysOption.read, 'L,M,V|M-V|L|MA|S/S|lunes a|lunes y|entre lunes y viernes|los|semana', 'not-days');
  expectRefused(daysOption.read, 'ninguno|jamais|lunes salvo lunes', 'no-days');
});

const MARCH_14 = { month: 3, day: 14 };

test.each([
  [{ weekday: 5 }, 'viernes|el viernes|el próximo viernes|el viernes que viene|vendredi|ce vendredi|vendredi prochain'],
  [{ weekday: 2 }, 'mar|mar.|martes|mardi'],
  [{ daysAhead: -1 }, 'ayer|hier'],
  [{ daysAhead: 0 }, "hoy|aujourd'hui|aujourd’hui|aujourd´hui|aujourdhui"],
  [{ daysAhead: 1 }, 'mañana|para mañana|demain|pour demain'],
  [{ daysAhead: 2 }, 'pasado mañana|après-demain|après demain|the day after tomorrow'],
  [MARCH_14, '14 de marzo|el 14 de marzo|el día 14 de marzo|14 mars|le 14 mars|14 mar|mar 14|14/3'],
  [{ ...MARCH_14, year: 2027 }, '14 de marzo de 2027|14 de marzo del 2027|le 14 mars 2027|mar 14 2027'],
  [{ ...MARCH_14, weekday: 5 }, 'viernes 14 de marzo|el viernes, 14 de marzo|vendredi 14 mars|ven. le 14 mars'],
  [{ ...MARCH_14, weekday: 2 }, 'mar 14 mar|mar. 14 mars|martes 14/3'],
  [{ month: 3, day: 1 }, '1er mars|le premier mars|1º de marzo|1.º de marzo|1° de marzo|primero de marzo'],
  [{ month: 2, day: 14 }, '14 févr.|14 février|14 de febrero'],
  [{ month: 9, day: 7 }, '7 sept.|7 septembre|7 de septiembre|7 de setiembre'],
  [{ month: 7, day: 14 }, '14 juil.|14 juillet|14 de julio'],
  [{ month: 8, day: 15 }, '15 août|15 ago'],
])('the day %j can be typed as %s', (day, spellings) => expectAll(readWhichDay, spellings, day));

test('a day is not guessed at', () => {
  expectRefused(readWhichDay, '3/4|el 3/4|le 3/4/2027', 'ambiguous-date');
  expectRefused(
    readWhichDay,
    '14 jui|30 de febrero|martes 14|Mar 3 27|el viernes pasado|lundi dernier|el',
    'not-a-day',
  );
});

test.each([
  [
    'yesterday',
    'ayer|reto de ayer|le défi d’hier|el de ayer|el último|anterior|hier|la grille d’hier|la dernière grille|précédent',
  ],
  ['today', "hoy|el puzle de hoy|aujourd'hui|celle d’aujourd’hui"],
  [12, 'reto 12|défi 12|le défi n° 12|nº 12|n.º 12|n° 12|n°12|número 12|núm. 12|el 12|numéro 12|grille n° 12'],
])('the puzzle %j can be typed as %s', (puzzle, spellings) => expectAll(readWhichDaily, spellings, puzzle));

test('minutes and sizes', () => {
  const read = (typed: string) => readMinutes(typed, 1, 10);
  expectAll(read, '5 minutos|5 min|5 mn|5mn|cinco minutos|cinq minutes', 5);
  expectAll(read, 'un minuto|une minute', 1);
  expectRefused(read, 'once minutos|5 horas|minutos', 'not-minutes');
  expectAll(channelSizeOption.read, '5 por 5|5 par 5|5 sur 5', 5);
  expectAll(channelSizeOption.read, 'mixed|mixto|mixte|varié', 'mixed');
});

test.each([
  ['Europe/London', 'Londres|Reino Unido|Royaume-Uni|Londres, Angleterre|Europe/Londres'],
  ['America/New_York', 'Nueva York|Nueva York, EE. UU.|hora del Este|heure de l’Est'],
  ['America/Mexico_City', 'Ciudad de México|CDMX|hora de la Ciudad de México'],
  ['Europe/Madrid', 'España|Espagne|hora de Madrid|en Madrid|Europa/Madrid|Córdoba, España|Granada, España'],
  ['Atlantic/Canary', 'Canarias|La Palma'],
  ['America/Bogota', 'Bogotá|Colombie'],
  ['America/La_Paz', 'hora de La Paz'],
  ['America/Toronto', 'Montréal|Londres, Ontario'],
  ['America/Montreal', 'Québec|Ville de Québec'],
  ['Europe/Paris', 'heure de Paris|à l’heure de Paris|à Paris|Francia|heure française'],
  ['Europe/Brussels', 'Bruxelles|Belgique|Bruselas, Bélgica'],
  ['Europe/Zurich', 'Genève|Suisse|en Suisse'],
  ['Europe/Berlin', 'Allemagne|Alemania'],
  ['Europe/Rome', 'Roma'],
  ['Africa/Casablanca', 'Maroc|au Maroc'],
  ['Africa/Algiers', "heure d'Alger"],
  ['Indian/Reunion', 'La Réunion|heure de la Réunion'],
])('the zone %s can be typed as %s', (zone, spellings) => expectAll(readZone, spellings, zone));

test('a place is no surer in another language', () => {
  expectRefused(readZone, 'Estados Unidos|États-Unis|Mexique|Géorgie', 'ambiguous-zone');
  expectRefused(readZone, 'hora de Narnia|Londres, Narnia|Europa|Este|en South|heure de', 'unknown-zone');
});

test('every listed name of a place is read as its English name is', () => {
  const outcome = (name: string) => JSON.stringify(readZone(name), (key, value) => (key === 'typed' ? '' : value));
  const unknown = Object.keys(OTHER_NAMES).filter((english) => outcome(english).includes('unknown-zone'));
  expect(unknown).toEqual(['America', 'Europe']);
  for (const [english, others] of Object.entries(OTHER_NAMES)) {
    for (const other of others) expect([other, outcome(other)]).toEqual([other, outcome(english)]);
  }
});

test('a half-typed name in another language has its suggestion', () => {
  expect(['Londr', 'nueva y', 'allem'].map(suggestZones)).toEqual([
    ['Europe/London'],
    ['America/New_York'],
    ['Europe/Berlin'],
  ]);
});

const SCHEDULE = Object.entries({
  time: { read: readClock },
  zone: zoneOption,
  days: daysOption,
  size: channelSizeOption,
});

test.each([
  ['9h30 Madrid lunes a viernes', { time: '09:30', zone: 'Europe/Madrid', days: 'weekdays' }],
  ['de lunes a viernes a las 9 en Madrid', { time: '09:00', zone: 'Europe/Madrid', days: 'weekdays' }],
  ['todos los días a la 1 de la tarde hora de Lima', { time: '13:00', zone: 'America/Lima', days: 'daily' }],
  ['le lundi et le jeudi à 9h et demie', { time: '09:30', days: 'mon,thu' }],
  ['9 heure de Paris en semaine', { time: '09:00', zone: 'Europe/Paris', days: 'weekdays' }],
  ['12h30 à Paris', { time: '12:30', zone: 'Europe/Paris' }],
  ['12h30 a Paris', { time: '12:30', zone: 'Europe/Paris' }],
  ['12:30 à Paris', { time: '12:30', zone: 'Europe/Paris' }],
  ['midi a Paris', { time: '12:00', zone: 'Europe/Paris' }],
  ['9 p. m. lunes', { time: '21:00', days: 'mon' }],
  ['9 h 6', { time: '09:00', size: 6 }],
  ['Santo Domingo', { zone: 'America/Santo_Domingo' }],
  ['Santo Domingo domingo', { zone: 'America/Santo_Domingo', days: 'sun' }],
  ['Los Ángeles los lunes', { zone: 'America/Los_Angeles', days: 'mon' }],
  // In English, these words are places.
  ['mon fri ET', { zone: 'America/New_York', days: 'mon,fri' }],
  ['ET weekdays', { zone: 'America/New_York', days: 'weekdays' }],
  ['LA weekends', { zone: 'America/Los_Angeles', days: 'sat,sun' }],
  ['LA 9', { zone: 'America/Los_Angeles', time: '09:00' }],
  ['Portland, ME', { zone: 'America/New_York' }],
])('%j is divided among the options', (line, values) => {
  expect(readUnnamedOptions(SCHEDULE, line)).toEqual({ value: { values, leftOut: '' } });
});
