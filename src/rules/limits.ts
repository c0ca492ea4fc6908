const MINUTE = 60_000;

/** How much may be asked of the bot in any span of time. `channelPosts` and `rounds` are for a channel, and the rest for a person. */
export const LIMITS = {
  words: { most: 120, ms: MINUTE },
  /** Other than guesses. */
  commands: { most: 60, ms: MINUTE },
  /** Of any kind, from the page. An open one makes fewer than 20 by itself. */
  requests: { most: 300, ms: MINUTE },
  /** Public messages that members ask for. */
  ownPosts: { most: 3, ms: 10 * MINUTE },
  channelPosts: { most: 10, ms: 10 * MINUTE },
  rounds: { most: 12, ms: 60 * MINUTE },
};

export type Rate = keyof typeof LIMITS;

/** A person also has one board at a time designed on request. */
export type Limit = Rate | 'boards';

/** Those of some earlier uses that still count. In either direction, since the clock may have been set back. */
export const stillCounted = (rate: Rate, uses: number[], now: number): number[] =>
  uses.filter((time) => Math.abs(now - time) < LIMITS[rate].ms);

/** How long until `amount` more would be within the limit, or 0. The counted uses are oldest first. */
export function waitFor(rate: Rate, counted: number[], amount: number, now: number): number {
  const { most, ms } = LIMITS[rate];
  const lastToExpire = counted[counted.length + amount - most - 1];
  return lastToExpire === undefined ? 0 : lastToExpire + ms - now;
}
