// Sentences about a board's theme. The page's bundle includes this file.

import type { RevealedTheme, ThemeProgress } from '../../rules/theme.ts';
import type { Line } from '../line.ts';
import { count, listOf, nameOf } from './phrases.ts';

const titled = (title: string | null) => (title === null ? "Your host's theme" : `“${title}”`);

export const theme = {
  title: titled,
  rule: 'The title is a clue to the theme. Find the keystone and every theme word to solve it.',
  /** How many of a board's words are theme words, besides the keystone. */
  size: (words: number) => `${count(words, 'theme word')} and the keystone`,
  progress({ words, found, isSolved, link }: ThemeProgress) {
    if (isSolved) return link ? `solved: ${link}` : 'solved';
    return found.length === words ? 'only the keystone is left' : `${found.length} of ${count(words, 'theme word')}`;
  },
  solved: '🎊 You solved the theme!',
  found: (words: string) => `On the theme: ${words}`,
  solvedBy: (names: (string | null)[]) => `🧩 Theme solved by ${listOf(names.map(nameOf), 3)}`,
  nobodySolved: 'Nobody solved the theme.',
  nobodySolvedAny: 'Nobody solved a theme.',
  revealed({ title, link, words }: RevealedTheme): Line {
    const about = link ? ` (${link})` : '';
    const heading = title === undefined ? 'The theme' : titled(title);
    return ['🧩 ', { strong: heading }, words.length > 0 ? `${about}: ${words.join(', ')}.` : `${about}.`];
  },
};
