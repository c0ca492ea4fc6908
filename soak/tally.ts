// What the soak has done. Each of these must happen at least once, or the checks would have had nothing to catch.

const ACTIVITIES = [
  'kills',
  'database restarts',
  'lost answers to commits',
  'lost answers to posts',
  'lost answers to replies',
  'guesses delivered twice',
  'page calls answered',
  'finds acknowledged on discord',
  'finds acknowledged on slack',
  'finds acknowledged on the page',
  'replies of "already found"',
  'replies that a word did not count',
  'replies that nothing was saved',
  'days played and settled',
  'rounds played and settled',
  'practice boards played',
  'daily posts on discord',
  'daily posts on slack',
  'round posts on discord',
  'round posts on slack',
  'result posts on discord',
  'result posts on slack',
  'reminder posts on discord',
  'reminder posts on slack',
] as const;

/** A short run may have none of these. */
const BY_CHANCE = [
  'kills during a commit',
  'kills during a post',
  'replies in doubt',
  'guesses never answered',
  'other posts',
] as const;

export type Activity = (typeof ACTIVITIES)[number] | (typeof BY_CHANCE)[number];
export type Tally = ReturnType<typeof createTally>;

export function createTally() {
  const counts = new Map<Activity, number>([...ACTIVITIES, ...BY_CHANCE].map((activity) => [activity, 0]));
  return {
    counts,
    add: (activity: Activity, amount = 1) => void counts.set(activity, (counts.get(activity) ?? 0) + amount),
    neverHappened: () => ACTIVITIES.filter((activity) => counts.get(activity) === 0),
  };
}
