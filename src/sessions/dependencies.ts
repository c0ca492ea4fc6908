import type { DesignOptions } from '../engine/designer/designer.ts';
import type { Turn } from '../engine/designer/pace.ts';
import type { Board } from '../engine/designer/solver.ts';
import type { Defaults } from '../rules/channel.ts';
import type { Database } from '../store/db/db.ts';

/** All that the session manager is given of the world. */
export interface Parts {
  db: Database;
  now(): number;
  /** The source of boards, and so of all the game's randomness. `channel` is as its platform names it. */
  design(options: DesignOptions, turn: Turn, channel: string): Promise<Board | undefined>;
  defaults: Defaults;
  /** The operator's privacy policy, and whom to tell of a problem, for players who ask. */
  policy?: { url?: string; contact?: string };
  /** Tells the operator of a fault that the session manager has worked around. */
  report(stage: string, error: unknown): void;
}
