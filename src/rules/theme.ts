// A board's theme, as players see it. Finding the keystone and every theme word solves the theme.

import type { Board } from '../engine/designer/solver.ts';
import { linkOf } from '../engine/words/themes.ts';
import type { Puzzle } from './puzzle.ts';
import type { Progress } from './scoring.ts';
import { spellOn } from './spellings.ts';
import { givesAwayAny, isSafeToShow, themeAnswersOf } from './spoilers.ts';

/** What anyone may know of an open puzzle's theme. */
export interface ThemeHeading {
  /** A host's theme takes the host's title, and is null if the host gave none. */
  title: string | null;
  /** How many theme words the board has, without the keystone. */
  words: number;
}

/** One player's progress on a theme. */
export interface ThemeProgress extends ThemeHeading {
  found: string[];
  isSolved: boolean;
  /** What links the words. Present once the player has solved the theme, or the puzzle is settled. */
  link?: string;
  /** The theme words that the player did not find. Present only once the puzzle is settled. */
  missed?: string[];
}

/** A closed puzzle's theme, with its answers. */
export interface RevealedTheme {
  /** As in `ThemeHeading`, but absent if the title would give away an answer of an open board. */
  title?: string | null;
  link?: string;
  /** The theme words, with their accents. */
  words: string[];
}

export const themeHeadingOf = ({ theme, title }: Puzzle): ThemeHeading | undefined =>
  theme && { title: theme.title ?? title, words: theme.words.length };

export const hasSolved = (board: Board, found: string[]): boolean =>
  board.theme !== undefined && themeAnswersOf(board).every((word) => found.includes(word));

export function themeProgressOf(puzzle: Puzzle, progress: Progress): ThemeProgress | undefined {
  const { theme, title, settled, language } = puzzle;
  if (!theme) return undefined;
  const isSolved = hasSolved(puzzle, progress.targets);
  return {
    title: theme.title ?? title,
    words: theme.words.length,
    found: theme.words.filter((word) => progress.targets.includes(word)),
    isSolved,
    link: isSolved || settled ? linkOf(theme.title, language) : undefined,
    missed: settled ? theme.words.filter((word) => progress.missing.includes(word)) : undefined,
  };
}

/** Reveals a closed puzzle's theme, but leaves out whatever would give away a word or the link of an `open` board. */
export function revealTheme(puzzle: Puzzle, open: Board[] = []): RevealedTheme | undefined {
  const { theme, title, language } = puzzle;
  if (!theme) return undefined;
  const link = linkOf(theme.title, language);
  const isThemeOpen = open.some((board) => board.theme?.title === theme.title);
  const ownTitle = theme.title ?? title;
  return {
    title: givesAwayAny(ownTitle, open) ? undefined : ownTitle,
    link: link && !isThemeOpen && !givesAwayAny(link, open) ? link : undefined,
    words: theme.words.filter((word) => isSafeToShow(word, open)).map((word) => spellOn(puzzle, word)),
  };
}
