// All that will befall the bots, drawn from the seed before anything starts.
import { pick, type Random, shuffled } from '../src/puzzle/random.ts';

const DAY_MS = 24 * 3_600_000;
/** A Saturday, so that even a short run crosses into a new week and a new month. */
const FIRST_DAY = Date.parse('2026-05-30T00:00Z');
const FEWEST_DAYS = 3;
const KILLS_A_DAY = 14;
const DAYS_A_RESTART = 4;

/** The clock runs at its own pace, and is put forward to each of these in turn. Posts fall due at some. */
const ACTS = [
  { name: 'changeover', time: '08:59:59.500', hasPosts: false },
  { name: 'dailies', time: '09:00:06', hasPosts: true },
  { name: 'rounds-start', time: '12:00:00', hasPosts: true },
  { name: 'rounds-end', time: '12:01:00', hasPosts: false },
  { name: 'round-results', time: '12:02:00', hasPosts: true },
  { name: 'reminders', time: '18:00:00', hasPosts: true },
  { name: 'evening', time: '21:00:00', hasPosts: false },
] as const;

export const REMINDER_TIME = '18:00';
export const SHARDS = [0, 1] as const;

export type Act = (typeof ACTS)[number]['name'];
export type Shard = (typeof SHARDS)[number];
export type PlatformName = 'discord' | 'slack';

export type Kill =
  | { moment: 'any'; shard: Shard; afterMs: number }
  /** The database has committed, and the process has yet to hear so. */
  | { moment: 'commit'; shard: Shard }
  /** A post is on its way. Either process may have sent it, so both die. */
  | { moment: 'post'; platform: PlatformName; arrives: boolean };

export interface Scene {
  act: Act;
  at: number;
  kills: Kill[];
  restartsDatabase: boolean;
  /** Whose next commit goes unanswered. */
  losesCommitOf: Shard;
  /** Where the next post goes unanswered. */
  losesPostOn?: PlatformName;
}

export interface Plan {
  startsAt: number;
  scenes: Scene[];
  /** Every puzzle that the scenes opened has closed by then. */
  endsAt: number;
}

const timeOn = (day: number, time: string) => FIRST_DAY + day * DAY_MS + Date.parse(`1970-01-01T${time}Z`);
const pickPlatform = (random: Random) => pick<PlatformName>(['discord', 'slack'], random);

export function drawPlan(kills: number, random: Random): Plan {
  const days = Math.max(FEWEST_DAYS, Math.ceil(kills / KILLS_A_DAY));
  const scenes = Array.from({ length: days }, (_, day) => drawDay(day, random)).flat();
  for (const scene of shuffled(scenes, random).slice(0, Math.ceil(days / DAYS_A_RESTART))) {
    scene.restartsDatabase = true;
  }
  for (let left = kills; left > 0; ) {
    const scene = pick(scenes, random);
    const kill = drawKill(scene, left, random);
    scene.kills.push(kill);
    left -= kill.moment === 'post' ? SHARDS.length : 1;
  }
  return { startsAt: timeOn(0, '08:00:00'), scenes, endsAt: timeOn(days, '09:01:00') };
}

const drawDay = (day: number, random: Random): Scene[] =>
  ACTS.map(({ name, time, hasPosts }) => ({
    act: name,
    at: timeOn(day, time),
    kills: [],
    restartsDatabase: false,
    losesCommitOf: pick(SHARDS, random),
    losesPostOn: hasPosts ? pickPlatform(random) : undefined,
  }));

function drawKill({ kills, losesPostOn }: Scene, left: number, random: Random): Kill {
  // A scene's posts go as it begins, so only its first kill can meet one.
  const canMeetPost = losesPostOn !== undefined && kills.length === 0 && left >= SHARDS.length;
  if (canMeetPost && random() < 0.6) return { moment: 'post', platform: pickPlatform(random), arrives: random() < 0.7 };
  const shard = pick(SHARDS, random);
  return random() < 0.5 ? { moment: 'commit', shard } : { moment: 'any', shard, afterMs: 700 * random() };
}
