// Making one game of several that an organisation's workspaces began in the same channel.
import { isPosting, MOST_ALLOWED, type Settings } from '../../rules/channel.ts';
import { insertAllowed, type LockedChannel, lockChannel, readAllowed } from '../../store/channels.ts';
import type { Tx } from '../../store/db/db.ts';
import { countFinds, type GameInSpace } from '../../store/organisations/organisations.ts';
import { markPostsStale } from '../../store/posts.ts';
import { readOpenDaily } from '../../store/puzzles.ts';
import type { Core } from '../dependencies.ts';
import { queueDailyPost, reschedule } from '../outbox/queueing.ts';
import { switchGame } from './settings.ts';

/** The return type makes the compiler ask for any setting that is added. */
function settingsOf({ time, zone, days, size, posts, rounds, ping, game, language }: Settings): Required<Settings> {
  return { time, zone, days, size, posts, rounds, ping, game, language };
}

/** A first `setup game:off` leaves the posts unchosen. */
const isSetUp = ({ posts, game }: Settings) => posts !== null || game === 'off';

/**
 * The game with most finds goes on, with another's settings if it has none, and with the hosts and allowed words of all.
 * The others stay stored, and post no more. Returns the space of the game that goes on.
 */
export async function keepOneGame(core: Core, tx: Tx, platform: string, games: GameInSpace[]) {
  const now = core.now();
  const counted = [];
  for (const { id, space } of games) {
    counted.push({ space, channel: await lockChannel(tx, id), finds: await countFinds(tx, id) });
  }
  const [kept, ...others] = counted.sort((a, b) => b.finds - a.finds);
  if (!kept) return undefined;

  const all = counted.map(({ channel }) => channel);
  const source = all.find(isSetUp) ?? kept.channel;
  const channel = await reschedule(tx, kept.channel, {
    ...settingsOf(source),
    ...(await switchGame(tx, kept.channel, source.game, now)),
    language: source.language ?? all.find(({ language }) => language)?.language ?? null,
    setAside: 0,
  });
  for (const { channel: other } of others) {
    await core.hooks.onGamesMerged(tx, other, channel, { platform, space: kept.space });
    await copyAllowed(tx, other, channel);
    await reschedule(tx, other, { posts: other.posts && 'off', setAside: 1 });
  }

  const today = await readOpenDaily(tx, channel.id, now);
  if (today && isPosting(channel) && !isPosting(kept.channel)) await queueDailyPost(tx, today);
  if (today) await markPostsStale(tx, [today.id]);
  return kept.space;
}

async function copyAllowed(tx: Tx, from: LockedChannel, to: LockedChannel): Promise<void> {
  const words = new Set([...(await readAllowed(tx, to.id)), ...(await readAllowed(tx, from.id))]);
  for (const word of [...words].slice(0, MOST_ALLOWED)) await insertAllowed(tx, to, word);
}
