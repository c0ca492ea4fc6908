/** How long the adapter waits for Discord, and between tries. Tests shorten these. */
export const TIMINGS = {
  /** The wait before a new connection. It grows by half with each failure in a row. */
  firstRetryMs: 250,
  longestRetryMs: 15_000,
  /** How long a resume may go without progress before it counts as a failure. */
  resumeMs: 5000,
  /** Discord's minimum gap between identifies. It doubles after each identify that gives no steady connection. */
  identifyGapMs: 5000,
  longestIdentifyGapMs: 5 * 60_000,
  /** A connection that stays up this long is steady, and clears the counts of failures. */
  steadyMs: 60_000,
  /** How often the count of identifies is read and logged again while only the reserve is left. */
  recountMs: 10 * 60_000,
  /** The gap between requests that ask whether a channel still exists. */
  channelCheckGapMs: 250,
};

export type Timings = typeof TIMINGS;
