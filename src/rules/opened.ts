// Which board a typed guess is for: the one that the player last opened, until that lapses to the daily.
import type { Language } from '../engine/words/languages.ts';
import type { Kind } from './kinds.ts';
import { KINDS } from './kinds.ts';
import type { PuzzleHeading } from './puzzle.ts';

/** A guess that was meant for a round must not land on the daily for having been a moment late. */
const AFTER_ROUND_MS = 30_000;
const IDLE_MS = 3_600_000;

/** The round or practice that a player last opened. Opening the daily takes it away. */
export interface OpenedBoard {
  id: number;
  kind: Kind;
  closesAt: number;
  language: Language;
  /** When they opened it, or last made a move on a practice. */
  activeAt: number;
}

/** `today` is undefined from a changeover until the next daily is opened. */
export function hasLapsed(opened: OpenedBoard, today: PuzzleHeading | undefined, at: number): boolean {
  const { kind, closesAt, activeAt } = opened;
  if (KINDS[kind].isRace) return at >= closesAt + AFTER_ROUND_MS;
  const hasChangedOver = !today || activeAt < today.opensAt;
  return hasChangedOver || at >= closesAt || at >= activeAt + IDLE_MS;
}
