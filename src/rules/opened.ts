// A typed guess goes to the side board that the player last opened. Once that board lapses, it goes to the daily.
import type { Language } from '../engine/words/languages.ts';
import { KINDS, type Kind } from './kinds.ts';
import type { PuzzleHeading } from './puzzle.ts';

/** How long guesses still go to a round after it ends, so that a late guess does not land on the daily. */
const AFTER_ROUND_MS = 30_000;
const IDLE_MS = 3_600_000;

/** The round or practice that a player last opened. Opening the daily clears it. */
export interface OpenedBoard {
  id: number;
  kind: Kind;
  closesAt: number;
  language: Language;
  /** When the player opened the board, or last took a turn on a practice. */
  activeAt: number;
}

/** Whether guesses go to the daily again. `today` is undefined from a changeover until the next daily is opened. */
export function hasLapsed(opened: OpenedBoard, today: PuzzleHeading | undefined, at: number): boolean {
  const { kind, closesAt, activeAt } = opened;
  if (KINDS[kind].isRace) return at >= closesAt + AFTER_ROUND_MS;
  const hasChangedOver = !today || activeAt < today.opensAt;
  return hasChangedOver || at >= closesAt || at >= activeAt + IDLE_MS;
}
