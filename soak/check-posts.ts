// The posts that the game owes, against what reached the channels and inboxes as the platforms hold them.
import { decodeAction, postName } from '../src/chat/action.ts';
import type { Db } from '../src/store/db/db.ts';
import type { Post } from '../src/store/posts.ts';
import type { PlatformName } from './plan.ts';
import type { Member } from './table.ts';

export interface SeenPost {
  platform: PlatformName;
  kind: string;
  /** Undefined if the message does not say which post it is. */
  name?: string;
}

/** When each post must have been sent by, by its name. */
export type OwedPosts = Map<string, number>;

/** `to` is a channel or a person. A daily is named by its number, and any other puzzle by its id, as on the buttons. */
const nameOf = (post: string, puzzle: number | undefined, to: string) => `${post} of puzzle ${puzzle} to ${to}`;

/** A post's buttons say what it is, and of which puzzle. */
export function nameFromButtons(to: string, [button = '']: string[]): string | undefined {
  const { post, puzzle, puzzleId } = decodeAction(button);
  return post && nameOf(post, puzzle ?? puzzleId, to);
}

/** Each channel and each inbox, once. */
function addressesOf(members: Member[]) {
  const all = members.flatMap(({ chat, channelKey, person }) => [
    { chat, to: channelKey.channel, channel: channelKey.channel },
    { chat, to: person, channel: chat.inboxOf(person) },
  ]);
  return [...new Map(all.map((address) => [address.channel, address])).values()];
}

export const countMessages = (members: Member[]): Map<string, number> =>
  new Map(addressesOf(members).map(({ chat, channel }) => [channel, chat.postsIn(channel).length]));

/** Those that have arrived since `countMessages` gave `earlier`. */
export const readSeenPosts = (members: Member[], earlier: Map<string, number>): SeenPost[] =>
  addressesOf(members).flatMap(({ chat, to, channel }) =>
    chat
      .postsIn(channel)
      .slice(earlier.get(channel))
      .map(({ buttonIds }) => {
        const name = nameFromButtons(to, buttonIds);
        return { platform: chat.name, kind: name?.split('.')[0] ?? 'unmarked', name };
      }),
  );

export async function readStoredPosts(db: Db) {
  const rows = await db
    .selectFrom('posts')
    .innerJoin('puzzles', 'puzzles.id', 'puzzleId')
    .innerJoin('channels', 'channels.id', 'channelId')
    .innerJoin('spaces', 'spaces.id', 'channels.spaceId')
    .leftJoin('players', 'players.id', 'playerId')
    .select(['posts.kind', 'sequence', 'state', 'sentAt', 'refusal', 'posts.dueAt', 'puzzleId', 'number', 'closesAt'])
    .select(['platform', 'channels.externalId as channel', 'players.externalId as person'])
    .execute();
  const isNamedByNumber = (kind: Post['kind']) => ['daily', 'goal', 'farewell'].includes(kind);
  return rows.map((row) => ({
    ...row,
    name: nameOf(postName(row), isNamedByNumber(row.kind) ? row.number : row.puzzleId, row.person ?? row.channel),
  }));
}

/**
 * Works out the posts of dailies, rounds, results and reminders from the game, so that a post which was never queued is
 * missed too. Except for a result, a post is owed only if its puzzle is open: the bot sends no backlog.
 */
export async function readOwedPosts(db: Db, now: number): Promise<OwedPosts> {
  const stored = await readStoredPosts(db);
  const owed: OwedPosts = new Map(stored.filter(({ closesAt }) => closesAt > now).map(({ name }) => [name, now]));
  const calledOff = stored.filter(({ refusal }) => refusal !== null).map(({ puzzleId }) => puzzleId);

  const puzzles = db.selectFrom('puzzles').innerJoin('channels', 'channels.id', 'puzzles.channelId');
  const columns = ['puzzles.id', 'kind', 'number', 'closesAt', 'settled', 'externalId'] as const;
  for (const { id, kind, number, closesAt, settled, externalId: to } of await puzzles.select(columns).execute()) {
    if (kind === 'daily' && closesAt > now) owed.set(nameOf('daily.0', number, to), now);
    if (kind !== 'round' || calledOff.includes(id)) continue;
    if (closesAt > now) owed.set(nameOf('round.0', id, to), now);
    if (settled) owed.set(nameOf('result.0', id, to), now);
  }

  // Those who ask for reminders do not play before the evening.
  const reminders = await puzzles
    .innerJoin('reminders', 'reminders.channelId', 'channels.id')
    .innerJoin('players', 'players.id', 'playerId')
    .select(['puzzles.id', 'playerId', 'players.externalId as person', 'reminders.dueAt'])
    .where((eb) => eb.and({ kind: 'daily', state: 'on' }))
    .whereRef('reminders.dueAt', '<', 'closesAt')
    .execute();
  for (const { id, playerId, person, dueAt } of reminders) owed.set(nameOf(`reminder.${playerId}`, id, person), dueAt);
  return owed;
}

/** A board that a host posts again has a name of its own. `sentBefore` are the posts that the restored backup knew to be sent. */
export function* doublePosts(posts: SeenPost[], sentBefore: string[]): Iterable<string> {
  const seen = new Set(sentBefore);
  for (const { platform, name } of posts) {
    if (name === undefined) yield `A message on ${platform} does not say which post it is`;
    else if (seen.has(name)) yield `The post ${name} on ${platform} was posted again`;
    else seen.add(name);
  }
}
