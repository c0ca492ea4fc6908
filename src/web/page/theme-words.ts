// Tells theme words from other words, among those that the player may see.
import { spelledIn } from '../../chat/views/lines.ts';
import type { PlayerView, RecapView } from '../../rules/views.ts';

/** How a word is marked: a theme word has a diamond, and the keystone has a star. */
export type Mark = 'on-theme' | 'keystone';

export function markOf(view: PlayerView | RecapView, word: string): Mark | undefined {
  const { theme, keystone } = view;
  if (word === keystone?.word) return 'keystone';
  if (!theme) return undefined;
  const isOnTheme =
    'found' in theme
      ? [...theme.found, ...(theme.missed ?? [])].includes(word)
      : theme.words.includes(spelledIn(view, word));
  return isOnTheme ? 'on-theme' : undefined;
}

/** The mark of a word that is on the theme. A board with no theme has no such word, though it may have a keystone. */
export const themeMarkOf = (view: PlayerView | RecapView, word: string): Mark | undefined =>
  view.theme && markOf(view, word);
