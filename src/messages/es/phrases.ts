// Phrases that several sentences share. The page's bundle includes this file.

import type { Cell } from '../../engine/search/grid.ts';
import type { Language } from '../../engine/words/languages.ts';
import { excerpt } from '../../input/text.ts';
import type { Season } from '../../rules/rankings/seasons.ts';
import type { Names } from '../../rules/rankings/standings.ts';
import type { TeamProgress } from '../../rules/team-goal.ts';
import type { Span } from '../line.ts';

/** Returns the singular or the plural, to agree with `amount`. Zero takes the plural. */
export const agreeing = (amount: number, one: string, many = `${one}s`) => (amount === 1 ? one : many);

export const count = (amount: number, one: string, many?: string) => `${amount} ${agreeing(amount, one, many)}`;
export const ordinal = (place: number) => `${place}.º`;
export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
export const quote = (typed: string) => `«${excerpt(typed)}»`;
export const nameOf = (name: string | null) => name ?? 'Alguien';
export const seasonName = ({ name, nth }: Season) => name ?? `Temporada ${nth}`;
export const allOf = (items: string[]) => new Intl.ListFormat('es').format(items);
export const anyOf = (items: string[]) => new Intl.ListFormat('es', { type: 'disjunction' }).format(items);
export const tileAt = ([row, column]: Cell) => `la fila ${row + 1}, columna ${column + 1}`;

/** Lists the first `most` items and counts the rest, so that any list fits in a message. */
export const listOf = (items: string[], most: number) =>
  allOf(items.length > most ? [...items.slice(0, most), `${items.length - most} más`] : items);

/** Lists some names, and counts the rest. With no names, it counts people. */
export const namesAndMore = ({ names, more }: Names) =>
  names.length > 0 ? allOf([...names.map(nameOf), ...(more > 0 ? [`${more} más`] : [])]) : count(more, 'persona');

/** Every message calls a daily by this name. */
export const dailyName = (number: number) => `Wordtrail ${number}`;

export function duration(ms: number): string {
  const minutes = Math.ceil(ms / 60_000);
  if (minutes < 60) return count(minutes, 'minuto');
  const hours = Math.floor(minutes / 60);
  if (hours < 48) return count(hours, 'hora') + (minutes % 60 > 0 ? ` y ${count(minutes % 60, 'minuto')}` : '');
  return count(Math.floor(hours / 24), 'día') + (hours % 24 > 0 ? ` y ${count(hours % 24, 'hora')}` : '');
}

const dateIn = (names: 'long' | 'short', day: string) =>
  new Date(day)
    .toLocaleDateString('es', { weekday: names, day: 'numeric', month: names, timeZone: 'UTC' })
    .replace(',', '');

/** Formats YYYY-MM-DD as "lunes 2 de marzo". */
export const dateOf = (day: string) => dateIn('long', day);
export const fullDateOf = (day: string) => `${dateOf(day)} de ${day.slice(0, 4)}`;

/** Formats YYYY-MM-DD as "lun 2 mar". */
export const shortDateOf = (day: string) => dateIn('short', day);

/** Says how many players must find a word for the team to cover it. Empty if one player is enough. */
export const findersNeeded = ({ threshold }: TeamProgress) =>
  threshold > 1 ? ` (${threshold} personas por palabra)` : '';

export const LANGUAGE_NAMES: Record<Language, string> = { en: 'inglés', es: 'español', fr: 'francés' };

const EXAMPLE_ROWS = ['SOLP', 'AMEI', 'RASO'];
export const EXAMPLE_GRID = EXAMPLE_ROWS.join('/');

export const HOW_TO_JOIN = 'Forma palabras de 3 letras o más uniendo casillas en horizontal o en vertical.';
export const WHAT_NOT_TO_DO = 'No vale ir en diagonal ni repetir casilla en una palabra.';
export const ACCENTS = 'Las tildes no cuentan, pero la Ñ es una letra aparte.';
export const BLOCKED = 'Esa palabra no está en la lista del juego.';

/** A command for a sentence to show. Write its English names, which each platform translates if it can. */
export const commandLine = (command: string): Span => ({ command, language: 'es' });

/** The board on which chat and the page show how a word is traced. */
export const EXAMPLE_BOARD = { rows: EXAMPLE_ROWS, trace: 'MESA' };
