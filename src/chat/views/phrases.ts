import type { Cell } from '../../search/grid.ts';

const ORDINALS: Record<string, string> = { one: 'st', two: 'nd', few: 'rd' };
const ordinalRules = new Intl.PluralRules('en', { type: 'ordinal' });

export const ordinal = (place: number): string => `${place}${ORDINALS[ordinalRules.select(place)] ?? 'th'}`;

export const count = (amount: number, noun: string): string => `${amount} ${noun}${amount === 1 ? '' : 's'}`;

export const nameOf = (name: string | null): string => name ?? 'A player';

export const tileAt = ([row, column]: Cell): string => `row ${row + 1}, column ${column + 1}`;

/** A list that fits in a message however long it grows. */
export function listOf(items: string[], most: number): string {
  return items.length > most ? `${items.slice(0, most).join(', ')} and ${items.length - most} more` : items.join(', ');
}

/** Always beside its figures, for those who cannot see it. Full only when the whole is. */
export function meter(part: number, whole: number): string {
  const filled = Math.min(10, Math.floor((10 * part) / whole));
  return '▰'.repeat(filled) + '▱'.repeat(10 - filled);
}

export function duration(ms: number): string {
  const minutes = Math.ceil(ms / 60_000);
  if (minutes < 60) return count(minutes, 'minute');
  const hours = Math.floor(minutes / 60);
  if (hours < 48) return count(hours, 'hour') + (minutes % 60 > 0 ? ` ${count(minutes % 60, 'minute')}` : '');
  return count(Math.floor(hours / 24), 'day') + (hours % 24 > 0 ? ` ${count(hours % 24, 'hour')}` : '');
}

/** Joins the parts of a status line. */
export const dotted = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(' · ');
