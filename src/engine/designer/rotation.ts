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

/**
 * The themes in the order to try them. Unused themes come first, in random order, and then the theme that was used
 * longest ago. Among equals, a theme with an unused keystone wins. A theme is offered with its unused keystones, and
 * then again with its used keystones.
 */
export function* themesInTurn(history: History, random: Random): Generator<WrittenTheme> {
  const { language, size, secrets } = history;
  const lastUse = new Map(history.recentThemes.map((title, index) => [title, index]));
  const usedKeystones = new Set(history.recentKeystones);
  const { min, max } = SIZES[size].keystone;
  const fits = (keystone: string) =>
    keystone.length >= min && keystone.length <= max && !secrets.some((secret) => keystone.includes(secret));
  const isUnused = (keystone: string) => !usedKeystones.has(keystone);

  const ranked = themes(language).map((theme) => {
    const hasUnusedKeystone = theme.keystones.some((keystone) => fits(keystone) && isUnused(keystone));
    return { theme, rank: 2 * (lastUse.get(theme.title) ?? -1) + (hasUnusedKeystone ? 0 : 1) + random() };
  });
  for (const { theme } of ranked.sort((a, b) => a.rank - b.rank)) {
    const fitting = shuffled(theme.keystones.filter(fits), random);
    // The keystones that are not chosen still belong to the theme, so a board that holds one counts it.
    const words = [...theme.words, ...theme.keystones];
    for (const keystones of [fitting.filter(isUnused), fitting.filter((keystone) => !isUnused(keystone))]) {
      if (keystones.length > 0) yield { ...theme, keystones, words };
    }
  }
}
