// What the soak has done. Each of these must happen at least once, or the checks would have had nothing to catch.
import type { Storage } from './database.ts';

const onBothPlatforms = <Name extends string>(...names: Name[]) =>
  names.flatMap((name) => [`${name} on discord`, `${name} on slack`] as const);

const ACTIVITIES = [
  'kills',
  'backups',
  'restores',
  'restores refused while a bot ran',
  'lost answers to posts',
  'lost answers to replies',
  'guesses delivered twice',
  'page calls answered',
  'finds acknowledged on the page',
  'replies of "already found"',
  'replies that a word did not count',
  'replies that nothing was saved',
  'days played and settled',
  'rounds played and settled',
  'practice boards played',
  'themes solved',
  ...onBothPlatforms(
    'finds acknowledged',
    'finds acknowledged in a form',
    'hints given by a button',
    'presses answered on a post',
    'presses refused for a board that a restore lost',
    "hosts' changes acknowledged",
    'daily posts',
    'round posts',
    'result posts',
    'reminder posts',
  ),
  'changes to mixed sizes',
  'exclusions acknowledged',
  'exclusions lifted',
  'dailies posted again by a host',
  "hosts' reports",
] as const;

const ON_POSTGRES = ['database restarts', 'lost answers to commits'] as const;

/** A short run may have none of these. */
const BY_CHANCE = [
  'kills during a commit',
  'kills during a post',
  'replies in doubt',
  'guesses never answered',
  'dailies in which a player used an earned hint',
  'other posts',
  'posts missing after a lost answer on Slack',
] as const;

export type Activity = (typeof ACTIVITIES | typeof ON_POSTGRES | typeof BY_CHANCE)[number];
export type Tally = ReturnType<typeof createTally>;

export function createTally(dialect: Storage['dialect']) {
  const required = [...ACTIVITIES, ...(dialect === 'postgres' ? ON_POSTGRES : [])];
  const counts = new Map<Activity, number>([...required, ...BY_CHANCE].map((activity) => [activity, 0]));
  return {
    counts,
    add: (activity: Activity, amount = 1) => void counts.set(activity, (counts.get(activity) ?? 0) + amount),
    neverHappened: () => required.filter((activity) => counts.get(activity) === 0),
  };
}
