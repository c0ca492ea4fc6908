// Phrases that several sentences share. The page's bundle includes this file.

import type { Cell } from '../../engine/search/grid.ts';
import type { Language } from '../../engine/words/languages.ts';
import { excerpt } from '../../input/text.ts';
import type { Season } from '../../rules/rankings/seasons.ts';
import type { Names } from '../../rules/rankings/standings.ts';
import type { TeamProgress } from '../../rules/team-goal.ts';
import type { Span } from '../line.ts';

/** The ordinal agrees with the noun « place », so it suits a player of any gender. */
export const placeOf = (place: number) => `${place}${place === 1 ? 're' : 'e'} place`;

/** A place at the start of a table's line, where an ordinal would have to agree with the player. */
export const numbered = (place: number) => `N° ${place}`;

/** In French, 0 is singular. */
export const count = (amount: number, one: string, many = `${one}s`) => `${amount} ${amount < 2 ? one : many}`;
export const quote = (typed: string) => `« ${excerpt(typed)} »`;
export const nameOf = (name: string | null) => name ?? 'Anonyme';
export const seasonName = ({ name, nth }: Season) => name ?? `Saison ${nth}`;
/** Every message calls a daily by this name. */
export const dailyName = (number: number) => `Wordtrail ${number}`;
export const allOf = (items: string[]) => new Intl.ListFormat('fr').format(items);
export const anyOf = (items: string[]) => new Intl.ListFormat('fr', { type: 'disjunction' }).format(items);
export const tileAt = ([row, column]: Cell) => `ligne ${row + 1}, colonne ${column + 1}`;

/** Lists the first `most` items and counts the rest, so that any list fits in a message. */
export const listOf = (items: string[], most: number) =>
  items.length > most
    ? `${items.slice(0, most).join(', ')} et ${count(items.length - most, 'autre')}`
    : items.join(', ');

/** Lists players' names for use in a sentence. */
export const namesOf = (names: (string | null)[], most: number) =>
  names.length > most ? listOf(names.map(nameOf), most) : allOf(names.map(nameOf));

/** Lists some names, and counts the rest. */
export const namesAndMore = ({ names, more }: Names) =>
  allOf([...names.map(nameOf), ...(more > 0 ? [count(more, names.length > 0 ? 'autre' : 'personne')] : [])]);

export function duration(ms: number): string {
  const minutes = Math.ceil(ms / 60_000);
  if (minutes < 60) return count(minutes, 'minute');
  const hours = Math.floor(minutes / 60);
  if (hours < 48) return minutes % 60 > 0 ? `${hours} h ${minutes % 60} min` : count(hours, 'heure');
  return count(Math.floor(hours / 24), 'jour') + (hours % 24 > 0 ? ` et ${count(hours % 24, 'heure')}` : '');
}

/** Formats minutes after midnight as "9 h" or "9 h 05". */
export function timeOf(minutes: number): string {
  const hour = `${Math.floor(minutes / 60)} h`;
  return minutes % 60 > 0 ? `${hour} ${String(minutes % 60).padStart(2, '0')}` : hour;
}

const dateIn = (names: 'long' | 'short', day: string) =>
  new Date(day)
    .toLocaleDateString('fr', { weekday: names, day: 'numeric', month: names, timeZone: 'UTC' })
    .replace(/\b1\b/, '1er');

/** Formats YYYY-MM-DD as "lundi 2 mars". */
export const dateOf = (day: string) => dateIn('long', day);
export const fullDateOf = (day: string) => `${dateOf(day)} ${day.slice(0, 4)}`;

/** Formats YYYY-MM-DD as "lun. 2 mars". */
export const shortDateOf = (day: string) => dateIn('short', day);

/** Says how many players must find a word for the team to cover it. Empty if one player is enough. */
export const findersNeeded = ({ threshold }: TeamProgress) =>
  threshold > 1 ? ` (${threshold} personnes par mot)` : '';

export const LANGUAGE_NAMES: Record<Language, string> = { en: 'anglais', es: 'espagnol', fr: 'français' };

export const HOW_TO_JOIN = 'Reliez des cases voisines pour former des mots de 3 lettres ou plus.';
export const WHAT_NOT_TO_DO = 'Jamais de diagonale, ni deux fois la même case dans un mot.';
export const BLOCKED = 'Ce mot ne fait pas partie du jeu.';

/** A command for a sentence to show. Write its English names, which each platform translates if it can. */
export const commandLine = (command: string): Span => ({ command, language: 'fr' });

/** The board on which chat and the page show how a word is traced. */
export const EXAMPLE_BOARD = { rows: ['AMIS', 'RTEV', 'BOLA'], trace: 'MIEL' };
