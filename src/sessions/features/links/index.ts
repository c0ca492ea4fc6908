// Personal links. A link's token identifies one player in one channel, so that the web page can take their seat.
import { randomBytes } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Core } from '../../dependencies.ts';
import { batchQueries, createQueue } from '../../queue.ts';
import { type Person, Refusal, type Seat, seatFrom, writeOnce } from '../../seats/calls.ts';
import { insertLink, linkedSeatReader } from './queries.ts';
import { LINK_HOURS } from './rules.ts';

export { deleteExpiredLinks, deleteLinks } from './queries.ts';

const TOKEN_BYTES = 24;
const TOKEN = /^[\w-]{32}$/;
/** The queue for unknown tokens is large, since a wrong token costs only a hash and an index lookup. */
const NEW_TOKENS = { longest: 20_000, largestBatch: 1000 };

/** One call by the holder of a token. */
export interface LinkedVisit extends Pick<Seat, 'callId' | 'at' | 'signal' | 'isPoll'> {
  token: string;
  /** Whether the call counts against the limit on commands, as well as the limit on requests. */
  isCommand?: boolean;
}

interface Owner {
  platform: string;
  person: Person;
}

export function createLinks(core: Core) {
  /** The owner of each token that this process has made or verified, for rate limits. The token may have expired. */
  const owners = new LRUCache<string, Owner>({ max: 10_000 });

  const readLinkedSeats = linkedSeatReader(core.hooks.notes);
  const read = batchQueries(async (visits: LinkedVisit[]) => {
    const tokens = visits.map(({ token }) => token);
    const found = await readLinkedSeats(core.db.read, tokens);
    return new Map(visits.map((visit, nth) => [visit, found[nth]]));
  }, core.reportFault);
  // Anybody can send a token, so unknown tokens have a queue of their own. A flood of wrong tokens takes one
  // connection, and cannot fill the queue of the people who are playing.
  const lookUpKnown = createQueue((_all: 'links', visits: LinkedVisit[]) => read(visits));
  const lookUpNew = createQueue((_all: 'links', visits: LinkedVisit[]) => read(visits), NEW_TOKENS);

  function count({ platform, person }: Owner, { at, isCommand }: LinkedVisit): void {
    core.limits.countRequest(platform, person, at);
    if (isCommand) core.limits.countCommand(platform, person, at);
  }

  /** Looks up a call's link, and counts the call. A known token is counted first, so a flood costs no query. */
  async function findAndCount(visit: LinkedVisit) {
    const { token, at } = visit;
    if (!TOKEN.test(token)) throw new Refusal({ kind: 'dead-link' });
    const known = owners.get(token);
    if (known) count(known, visit);
    const link = await (known ? lookUpKnown : lookUpNew)('links', visit);
    if (!link?.seat.playerId || link.seat.isRemoved || at >= link.expiresAt) {
      owners.delete(token);
      throw new Refusal({ kind: 'dead-link' });
    }
    const { person: id, ...channelKey } = link.key;
    const owner = { platform: channelKey.platform, person: { id } };
    owners.set(token, owner);
    if (!known) count(owner, visit);
    return { channelKey, person: { id }, playerId: link.seat.playerId, stored: link.seat };
  }

  return {
    /** Returns the token of a new personal link to this seat. */
    async create(seat: Seat): Promise<string> {
      const token = randomBytes(TOKEN_BYTES).toString('base64url');
      const link = { channelId: seat.channel.id, playerId: seat.playerId, expiresAt: seat.at + LINK_HOURS * 3_600_000 };
      await writeOnce(core, seat, (tx) => insertLink(tx, token, link));
      owners.set(token, { platform: seat.channelKey.platform, person: { id: seat.person.id } });
      return token;
    },

    /** Like `sessions.seat`, for a call from the page, but it never stores a player or marks a space as present. */
    async seat(visit: LinkedVisit): Promise<Seat> {
      const { at, signal, isPoll } = visit;
      const { channelKey, person, playerId, stored } = await findAndCount(visit);
      if (stored.channel.game === 'off') throw new Refusal({ kind: 'game-off' });
      // The page chooses its own call ids, so the prefix stops one player's ids from colliding with another's.
      const callId = `link ${playerId} ${visit.callId}`;
      const seat = seatFrom({ callId, channelKey, person, at, signal }, playerId, stored, core.defaults);
      return { ...seat, isByLink: true, isPoll };
    },
  };
}
