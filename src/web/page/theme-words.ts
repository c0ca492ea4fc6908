// Tells theme words from other words, among those that the player may see.
import type { PlayerView, RecapView } from '../../rules/views.ts';

/** How a word is marked: a theme word has a diamond, and the keystone has a star. */
export type Mark = 'on-theme' | 'keystone';

export function markOf({ theme, keystone }: PlayerView | RecapView, word: string): Mark | undefined {
  if (word === keystone?.word) return 'keystone';
  if (!theme) return undefined;
  const words = 'found' in theme ? [...theme.found, ...(theme.missed ?? [])] : theme.words;
  return words.includes(word) ? 'on-theme' : undefined;
}

/** The mark of a word that is on the theme. A board with no theme has no such word, though it may have a keystone. */
export const themeMarkOf = (view: PlayerView | RecapView, word: string): Mark | undefined =>
  view.theme && markOf(view, word);
