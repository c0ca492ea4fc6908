// All that will befall the bots, drawn from the seed before anything starts.
import { pick, type Random, shuffled } from '../src/engine/designer/random.ts';
import type { Storage } from './database.ts';

const DAY_MS = 24 * 3_600_000;
/** A Saturday, so that even a short run crosses into a new week and a new month. */
const FIRST_DAY = Date.parse('2026-05-30T00:00Z');
const FEWEST_DAYS = 3;
const KILLS_A_DAY = 14;
const DAYS_A_RESTART = 4;
const DAYS_A_RESTORE = 4;
/** Counted from 0. Its backup is the first with a daily that was played for a whole day and then settled. */
const FIRST_RESTORE_DAY = 2;

/**
 * The clock runs at its own pace, and is put forward to each of these in turn. Posts fall due at some. Where the next leap
 * would make a waiting post too late to send, the bots are first given time to catch up.
 */
const ACTS = [
  { name: 'changeover', time: '08:59:59.500', hasPosts: false, catchesUp: false },
  { name: 'dailies', time: '09:00:06', hasPosts: true, catchesUp: false },
  { name: 'rounds-start', time: '12:00:00', hasPosts: true, catchesUp: true },
  { name: 'rounds-end', time: '12:05:00', hasPosts: false, catchesUp: false },
  { name: 'round-results', time: '12:06:00', hasPosts: true, catchesUp: false },
  { name: 'reminders', time: '18:00:00', hasPosts: true, catchesUp: true },
  { name: 'evening', time: '21:00:00', hasPosts: false, catchesUp: false },
  { name: 'backup', time: '24:00:00', hasPosts: false, catchesUp: true },
] as const;

export const REMINDER_TIME = '18:00';
export const ROUND_MINUTES = '5';

export type Act = (typeof ACTS)[number]['name'];
export type Shard = 0 | 1;
export type PlatformName = 'discord' | 'slack';

/** Each process has one shard, and only PostgreSQL can be shared by two processes. */
export const shardsOn = (dialect: Storage['dialect']): Shard[] => (dialect === 'postgres' ? [0, 1] : [0]);

/** A post whose sender does not learn whether it arrived. */
export interface LostAnswer {
  platform: PlatformName;
  arrives: boolean;
  /** The error that takes the answer's place. Without one, the connection is cut. */
  status?: 500 | 503;
}

export type Kill =
  | { moment: 'any'; shard: Shard; afterMs: number }
  /** PostgreSQL has committed, and the process has yet to hear so. */
  | { moment: 'commit'; shard: Shard }
  /** A post is on its way. Any process may have sent it, so all die. */
  | { moment: 'post'; post: LostAnswer };

export interface Scene {
  act: Act;
  at: number;
  catchesUp: boolean;
  kills: Kill[];
  restartsDatabase: boolean;
  /** Whose next commit goes unanswered. */
  losesCommitOf?: Shard;
  losesPost?: LostAnswer;
}

export interface Plan {
  startsAt: number;
  /** The scenes, cut at each restore. */
  eras: Scene[][];
  /** Every puzzle that the scenes opened has closed by then. */
  endsAt: number;
}

const timeOn = (day: number, time: string) => FIRST_DAY + day * DAY_MS + Date.parse(`1970-01-01T${time}Z`);

export function drawPlan(kills: number, dialect: Storage['dialect'], random: Random): Plan {
  const days = Math.max(FEWEST_DAYS, Math.ceil(kills / KILLS_A_DAY));
  const scenes = Array.from({ length: days }, (_, day) => drawDay(day, dialect, random)).flat();
  // An export fails if its server restarts.
  const mayRestart = scenes.filter(({ act }) => dialect === 'postgres' && act !== 'backup');
  for (const scene of shuffled(mayRestart, random).slice(0, Math.ceil(days / DAYS_A_RESTART))) {
    scene.restartsDatabase = true;
  }
  const shards = shardsOn(dialect);
  for (let left = kills; left > 0; ) {
    const scene = pick(scenes, random);
    const kill = drawKill(scene, left, shards, random);
    scene.kills.push(kill);
    left -= kill.moment === 'post' ? shards.length : 1;
  }
  return { startsAt: timeOn(0, '08:00:00'), eras: cutAtRestores(scenes), endsAt: timeOn(days, '09:01:00') };
}

/** A restore at noon loses the morning's dailies, rounds and practice boards, whose numbers and ids are then used again. */
function cutAtRestores(scenes: Scene[]): Scene[][] {
  const isRestoreDay = (index: number) => Math.floor(index / ACTS.length) % DAYS_A_RESTORE === FIRST_RESTORE_DAY;
  const cuts = scenes.flatMap(({ act }, index) => (act === 'rounds-start' && isRestoreDay(index) ? index + 1 : []));
  return [0, ...cuts].map((start, nth) => scenes.slice(start, cuts[nth]));
}

const drawDay = (day: number, dialect: Storage['dialect'], random: Random): Scene[] =>
  ACTS.map(({ name, time, hasPosts, catchesUp }) => ({
    act: name,
    at: timeOn(day, time),
    catchesUp,
    kills: [],
    restartsDatabase: false,
    losesCommitOf: dialect === 'postgres' ? pick(shardsOn(dialect), random) : undefined,
    losesPost: hasPosts ? drawLostAnswer(random) : undefined,
  }));

const drawLostAnswer = (random: Random): LostAnswer => ({
  platform: pick<PlatformName>(['discord', 'slack'], random),
  arrives: random() < 0.6,
  status: random() < 0.5 ? undefined : pick([500, 503] as const, random),
});

function drawKill({ kills, losesPost, losesCommitOf }: Scene, left: number, shards: Shard[], random: Random): Kill {
  // A scene's posts go as it begins, so only its first kill can meet one.
  const canMeetPost = losesPost !== undefined && kills.length === 0 && left >= shards.length;
  if (canMeetPost && random() < 0.6) return { moment: 'post', post: drawLostAnswer(random) };
  const shard = pick(shards, random);
  const canMeetCommit = losesCommitOf !== undefined;
  return canMeetCommit && random() < 0.5
    ? { moment: 'commit', shard }
    : { moment: 'any', shard, afterMs: 700 * random() };
}
