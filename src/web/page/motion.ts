/** On a phone the lists are under the board, and the word may have been scrolled away. Never call it during a drag. */
export const bringIntoView = (): void => document.querySelector('.message')?.scrollIntoView({ block: 'nearest' });

export const prefersStillness = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

const TURN_MS = 350;

/** The tiles are already in their new places, so the board swings in from where it was, and each letter against it. */
export function swingIn(board: Element): void {
  if (prefersStillness()) return;
  board.animate({ rotate: ['-90deg', '0deg'] }, { duration: TURN_MS, easing: 'ease' });
  for (const letter of board.querySelectorAll('.letter')) {
    letter.animate({ rotate: ['90deg', '0deg'] }, { duration: TURN_MS, easing: 'ease' });
  }
}
