import type { Size } from '../puzzle/rules.ts';
import type { Board } from '../puzzle/solver.ts';
import { closeAfterChange, type Schedule } from '../rules/calendar.ts';
import { isPosting, MOST_ALLOWED, type Settings, scheduleOf } from '../rules/channel.ts';
import { slotAfter } from '../rules/clock.ts';
import { type CustomBoard, checkGrid } from '../rules/custom.ts';
import { takesMoveFrom } from '../rules/puzzle.ts';
import { deleteAllowed, insertAllowed, lockChannel, readAllowed, updateChannel } from '../store/channels.ts';
import { endDailyPosts, markPostsStale } from '../store/posts.ts';
import { readLatestDailies, updatePuzzle } from '../store/puzzles.ts';
import type { Tx } from '../store/schema.ts';
import { kindOf } from '../words/lexicon.ts';
import { type Seat, writeOnce } from './calls.ts';
import type { Dailies } from './dailies.ts';
import { designFor } from './designs.ts';
import type { Limits } from './limits.ts';
import type { Parts } from './parts.ts';
import { queueDailyPost, reschedule } from './posts.ts';

/** Clears whatever stopped the posts, short of a host's `posts:off`. */
const RESUME = { paused: null, idle: 0 };

export type Chosen = Partial<Settings>;

export interface SettingsView extends Schedule {
  size: Size;
  rounds: Settings['rounds'];
  isOn: boolean;
  /** Daily posts have just begun or resumed, so today's is on its way. */
  hasStarted: boolean;
  nextOpensAt: number;
}

export function createHosting(parts: Parts, limits: Limits, { today }: Dailies) {
  const storeNextBoard = (seat: Seat, board: Board | null) =>
    writeOnce(parts, seat, (tx) => updateChannel(tx, seat.channel.id, { nextBoard: board && JSON.stringify(board) }));

  return {
    setUp(seat: Seat, chosen: Chosen): Promise<SettingsView> {
      const save = () => writeOnce(parts, seat, (tx) => setUp(parts, tx, seat, chosen));
      // Turning the posts back on posts today's board again.
      return seat.channel.posts === 'off' && chosen.posts === 'on' ? limits.posting(seat, save) : save();
    },

    async postAgain(seat: Seat): Promise<void> {
      const puzzle = await today(seat);
      const queue = () =>
        writeOnce(parts, seat, async (tx) => {
          await reschedule(tx, await lockChannel(tx, seat.channel.id), RESUME);
          await queueDailyPost(tx, puzzle);
        });
      // A host who is mending a paused channel's permissions may need many tries.
      await (seat.channel.paused ? queue() : limits.posting(seat, queue));
    },

    allowedWords: ({ channel }: Seat) => readAllowed(parts.db.read, channel.id),

    async allow(seat: Seat, word: string) {
      const kind = kindOf(word);
      if (kind) return kind === 'blocked' ? 'blocked' : 'listed';
      return writeOnce(parts, seat, async (tx) => {
        const channel = await lockChannel(tx, seat.channel.id);
        const allowed = await readAllowed(tx, channel.id);
        if (allowed.length >= MOST_ALLOWED && !allowed.includes(word)) return 'full';
        await insertAllowed(tx, channel, word);
        return 'allowed';
      });
    },

    disallow: (seat: Seat, word: string) => writeOnce(parts, seat, (tx) => deleteAllowed(tx, seat.channel.id, word)),

    async setNextBoard(seat: Seat, from: { grid: string[] } | { word: string }): Promise<CustomBoard> {
      const custom =
        'grid' in from
          ? checkGrid(from.grid)
          : await limits.designing(seat, () => designAround(parts, seat, from.word));
      if ('kind' in custom) return custom;
      await storeNextBoard(seat, custom);
      return { kind: 'accepted', rows: custom.rows, keystone: custom.keystone, targets: custom.targets.length };
    },

    cancelNextBoard: (seat: Seat) => storeNextBoard(seat, null),
  };
}

async function setUp({ now, defaults }: Parts, tx: Tx, seat: Seat, chosen: Chosen): Promise<SettingsView> {
  const before = await lockChannel(tx, seat.channel.id);
  const firstTime = before.posts === null ? { posts: 'on' as const, host: seat.person.id } : {};
  const changes = { ...firstTime, ...chosen, ...RESUME };
  const after = { ...before, ...changes };
  const schedule = scheduleOf(after, defaults);
  const hasStarted = isPosting(after) && !isPosting(before);
  const hasStopped = isPosting(before) && !isPosting(after);

  const [latest] = await readLatestDailies(tx, before.id);
  const open = latest && takesMoveFrom(latest, now()) ? latest : undefined;
  const closesAt = open
    ? closeAfterChange(open.closesAt, scheduleOf(before, defaults), schedule, now())
    : slotAfter(latest, schedule, now(), now()).closesAt;
  if (open && closesAt !== open.closesAt) {
    await updatePuzzle(tx, open.id, { closesAt });
    // The post shows when the puzzle closes.
    await markPostsStale(tx, [open.id]);
  }
  // With no puzzle open, this makes one due at once, and its post with it.
  await reschedule(tx, before, changes);
  if (open && hasStarted) await queueDailyPost(tx, open);
  if (open && hasStopped) await endDailyPosts(tx, open.id, ['pending', 'sending']);
  const { size, rounds, posts } = after;
  return { ...schedule, size, rounds, isOn: posts === 'on', hasStarted, nextOpensAt: closesAt };
}

/** Designs now, so that a word that cannot fit is refused now and not at the changeover. */
async function designAround(parts: Parts, { channel }: Seat, word: string): Promise<Board | CustomBoard> {
  if (kindOf(word) === 'blocked') return { kind: 'blocked-word' };
  return (await designFor(parts, channel.id, { word })) ?? { kind: 'no-fit' };
}
