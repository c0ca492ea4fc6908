/** How long the adapter waits. Tests shorten these. */
export const TIMINGS = {
  /** The time limit for finding a call's token. With dispatch's deadline added, it fits Slack's three seconds. */
  installationMs: 400,
  /** Slack refuses to show an upload until it has scanned it, and never says when. A post retries for 20 seconds. */
  postScanWaitsMs: [400, 800, 1600, 2200, 3000, 3000, 3000, 3000, 3000],
  /** A reply waits this long for the scan before its first try, and then backs off. */
  replyScanMs: 1000,
  replyScanBackoff: { minTimeout: 3000, factor: 3, maxTimeout: 8000 },
};
