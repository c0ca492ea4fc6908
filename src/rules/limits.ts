const MINUTE = 60_000;

/** Rate limits: `most` uses in any `ms`. `channelPosts` and `rounds` are per channel, and the rest are per person. */
export const LIMITS = {
  words: { most: 120, ms: MINUTE },
  /** Commands other than guesses. */
  commands: { most: 60, ms: MINUTE },
  /** All requests from the web page. An open page makes fewer than 20 a minute by itself. */
  requests: { most: 300, ms: MINUTE },
  /** Public messages that members ask for. */
  ownPosts: { most: 3, ms: 10 * MINUTE },
  channelPosts: { most: 10, ms: 10 * MINUTE },
  rounds: { most: 12, ms: 60 * MINUTE },
};

export type Rate = keyof typeof LIMITS;

/** `boards` is not a rate: a person may have only one board being designed at a time. */
export type Limit = Rate | 'boards';

/** The times of the uses that still count. Times in the near future count too, in case the clock was set back. */
export const stillCounted = (rate: Rate, uses: number[], now: number): number[] =>
  uses.filter((time) => Math.abs(now - time) < LIMITS[rate].ms);

/** Milliseconds until `amount` more uses would be within the limit, or 0. `counted` must be oldest first. */
export function msUntilAllowed(rate: Rate, counted: number[], amount: number, now: number): number {
  const { most, ms } = LIMITS[rate];
  const lastToExpire = counted[counted.length + amount - most - 1];
  return lastToExpire === undefined ? 0 : lastToExpire + ms - now;
}
