/** Scrolls up to the message above the board, which on a phone may be out of view. Never call this during a drag. */
export const scrollToMessage = (): void => document.querySelector('.message')?.scrollIntoView({ block: 'nearest' });

export const prefersReducedMotion = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

const ROTATION_MS = 350;

/** Animates a rotation that is already drawn. Each letter spins the opposite way, so that it stays upright. */
export function animateRotation(board: Element): void {
  if (prefersReducedMotion()) return;
  board.animate({ rotate: ['-90deg', '0deg'] }, { duration: ROTATION_MS, easing: 'ease' });
  for (const letter of board.querySelectorAll('.letter')) {
    letter.animate({ rotate: ['90deg', '0deg'] }, { duration: ROTATION_MS, easing: 'ease' });
  }
}
