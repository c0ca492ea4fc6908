import type { Puzzle } from '../../store/puzzles.ts';
import type { Button } from '../card.ts';

// Guess and Hint belong to one puzzle: pressed the next day, they would act on a board that the player has not seen.

export const guessButton = ({ number }: Puzzle): Button => ({
  label: 'Guess',
  action: { command: 'guess', puzzle: number },
  primary: true,
});

export const hintButton = ({ number }: Puzzle): Button => ({
  label: 'Hint',
  action: { command: 'hint', puzzle: number },
});

export const button = (label: string, command: string, options?: Record<string, string>): Button => ({
  label,
  action: { command, options },
});

export const MY_WORDS = button('My words', 'puzzle');
export const LEADERBOARD = button('Leaderboard', 'leaderboard');
