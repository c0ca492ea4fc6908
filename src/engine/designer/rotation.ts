// Chooses the theme and the keystone of a channel's next board.
import type { Language } from '../words/languages.ts';
import { themes, type WrittenTheme } from '../words/themes.ts';
import { type Random, shuffled } from './random.ts';
import { SIZES, type Size } from './rules.ts';

interface History {
  language: Language;
  size: Size;
  /** Titles, oldest first. */
  recentThemes: readonly string[];
  recentKeystones: readonly string[];
  secrets: readonly string[];
}

/** How many titles a channel remembers: enough for a whole cycle of themes, even if hosts set half of the puzzles. */
export const themeMemory = (language: Language): number => 2 * themes(language).length;

/** A theme to try, with only some of its keystones. */
export interface Offer {
  theme: WrittenTheme;
  /** True if the theme will be offered again with more keystones, so that a short search is enough for now. */
  hasFallback: boolean;
}

/**
 * The themes in the order to try them. Unused themes come first, in random order, and then the theme that was used
 * longest ago. Among equals, every theme is offered with its unused keystones before any is offered with the rest.
 */
export function* themesInTurn(history: History, random: Random): Generator<Offer> {
  const { language, size, secrets } = history;
  const lastUse = new Map(history.recentThemes.map((title, index) => [title, index]));
  const usedKeystones = new Set(history.recentKeystones);
  const { min, max } = SIZES[size].keystone;
  const fits = (keystone: string) =>
    keystone.length >= min && keystone.length <= max && !secrets.some((secret) => keystone.includes(secret));

  const ranked = [];
  for (const theme of themes(language)) {
    const fitting = theme.keystones.filter(fits);
    const unused = fitting.filter((keystone) => !usedKeystones.has(keystone));
    const hasFallback = unused.length < fitting.length;
    const rank = 2 * (lastUse.get(theme.title) ?? -1) + random();
    if (unused.length > 0) ranked.push({ theme, keystones: unused, hasFallback, rank });
    if (hasFallback) ranked.push({ theme, keystones: fitting, hasFallback: false, rank: rank + 1 });
  }
  for (const { theme, keystones, hasFallback } of ranked.sort((a, b) => a.rank - b.rank)) {
    // The keystones that are not chosen still belong to the theme, so a board that holds one counts it.
    const words = [...theme.words, ...theme.keystones];
    yield { theme: { ...theme, keystones: shuffled(keystones, random), words }, hasFallback };
  }
}

/** How many dailies a round or a practice keeps clear of, both back and ahead. */
const NEAR_DAILIES = 30;

/**
 * The titles that a round or a practice should leave to the dailies. While unused themes are plenty, those are all the
 * dailies' titles. After that they are the latest dailies' and the next dailies', so that a practice previews none.
 */
export function themesKeptForDailies(dailyThemes: readonly string[], language: Language): readonly string[] {
  const inTurn = themes(language)
    .map(({ title }) => ({ title, lastUse: dailyThemes.lastIndexOf(title) }))
    .sort((a, b) => a.lastUse - b.lastUse);
  if (inTurn[NEAR_DAILIES]?.lastUse === -1) return dailyThemes;
  return [...inTurn.slice(-NEAR_DAILIES), ...inTurn.slice(0, NEAR_DAILIES)].map(({ title }) => title);
}
