import type { Messages } from '../../messages/index.ts';
import type { Button } from '../card.ts';

export const button = (label: string, command: string, options?: Record<string, string>): Button => ({
  label,
  action: { command, options },
});

// Guess and Hint belong to one puzzle: pressed the next day, they would act on a board that the player has not seen.

export const guessButton = (say: Messages, { number }: { number: number }): Button => ({
  label: say.buttons.guess,
  action: { command: 'guess', puzzle: number },
  primary: true,
});

export const hintButton = (say: Messages, { number }: { number: number }): Button => ({
  label: say.buttons.hint,
  action: { command: 'hint', puzzle: number },
});

export const boardButton = (say: Messages): Button => button(say.buttons.openBoard, 'board');
export const myWordsButton = (say: Messages): Button => button(say.buttons.myWords, 'puzzle');
export const leaderboardButton = (say: Messages): Button => button(say.buttons.leaderboard, 'leaderboard');
export const defineButton = (say: Messages): Button => button(say.buttons.define, 'define');
export const playButton = (say: Messages): Button => ({ ...button(say.buttons.play, 'puzzle'), primary: true });
