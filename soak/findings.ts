// What the soak holds the bot to, and each time that the bot fell short.

const PROMISES = [
  'No acknowledged find is lost',
  'No reply was untrue',
  'Buttons act only on their own board',
  'Hints are stored as they were given',
  "Hosts' changes are stored as they were answered",
  'Nothing is posted twice',
  'Every post arrives, unless its answer was lost on Slack',
  'Words score what they are worth',
  'Nobody takes more hints than they have earned',
  'Totals equal the finds',
  'A backup holds all that was acknowledged before it',
  "A restored game is exactly the backup's",
  'The bots kept working',
  'Every activity took place',
] as const;

type Promised = (typeof PROMISES)[number];

export type Findings = ReturnType<typeof createFindings>;

export function createFindings() {
  const all = new Map<Promised, string[]>(PROMISES.map((promise) => [promise, []]));
  return { all, add: (promise: Promised, violations: Iterable<string>) => void all.get(promise)?.push(...violations) };
}
