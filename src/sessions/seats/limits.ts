// Rate limits, counted in this process's memory. People are keyed by their platform id, so `forget` resets no limit.
import { LRUCache } from 'lru-cache';
import { msUntilAllowed, type Rate, stillCounted } from '../../rules/limits.ts';
import { type Person, Refusal, type Seat } from './calls.ts';

export type Limits = ReturnType<typeof createLimits>;

const personKey = (platform: string, { id }: Person) => `${platform} ${id}`;

export function createLimits() {
  /** The times of the recent uses, oldest first, for each rate and each person or channel. */
  const uses = new LRUCache<string, number[]>({ max: 20_000 });
  /** The last daily that each person shared in each channel. */
  const lastShared = new LRUCache<string, number>({ max: 20_000 });
  const designing = new Set<string>();

  /** Refuses a use past the limit. Otherwise returns the earlier uses that still count. */
  function check(rate: Rate, who: string, at: number, amount = 1): number[] {
    const counted = stillCounted(rate, uses.get(`${rate} ${who}`) ?? [], at);
    const waitMs = msUntilAllowed(rate, counted, amount, at);
    if (waitMs > 0) throw new Refusal({ kind: 'over-limit', limit: rate, waitMs });
    return counted;
  }

  /** Refuses a use past the limit. Otherwise counts the use, and returns a function that refunds it. */
  function count(rate: Rate, who: string, at: number, amount = 1): () => void {
    const key = `${rate} ${who}`;
    uses.set(key, check(rate, who, at, amount).concat(Array(amount).fill(at)));
    return () => {
      const times = uses.get(key) ?? [];
      if (times.includes(at)) times.splice(times.indexOf(at), amount);
    };
  }

  /** Runs `work`, and refunds its use if it fails. */
  async function refundIfFails<T>(refund: () => void, work: () => Promise<T>): Promise<T> {
    try {
      return await work();
    } catch (error) {
      refund();
      throw error;
    }
  }

  const posting = async <T>({ channelKey, person, channel, at }: Seat, work: () => Promise<T>): Promise<T> =>
    refundIfFails(count('ownPosts', personKey(channelKey.platform, person), at), () =>
      refundIfFails(count('channelPosts', String(channel.id), at), work),
    );

  return {
    countCommand: (platform: string, person: Person, at: number): void =>
      void count('commands', personKey(platform, person), at),

    /**
     * Words are counted later, by `guessing`, once queries have been made. To stop a flood before any query, this
     * counts the guesses themselves against the same limit, since each guess has at least one word.
     */
    countGuess(platform: string, person: Person, at: number): void {
      const key = personKey(platform, person);
      check('words', key, at);
      count('words', `guesses ${key}`, at);
    },

    countRequest: (platform: string, person: Person, at: number): void =>
      void count('requests', personKey(platform, person), at),

    guessing: async <T>({ channelKey, person, at }: Seat, words: number, work: () => Promise<T>): Promise<T> =>
      refundIfFails(count('words', personKey(channelKey.platform, person), at, words), work),

    posting,

    /** Like `posting`, but a person's first share of a daily does not count against the channel's limit. */
    async sharing(seat: Seat, puzzleId: number, work: () => Promise<void>): Promise<void> {
      const person = personKey(seat.channelKey.platform, seat.person);
      const key = `${seat.channel.id} ${person}`;
      if (lastShared.get(key) === puzzleId) return posting(seat, work);
      await refundIfFails(count('ownPosts', person, seat.at), work);
      lastShared.set(key, puzzleId);
    },

    async designing<T>({ channelKey, person }: Seat, work: () => Promise<T>): Promise<T> {
      const key = personKey(channelKey.platform, person);
      if (designing.has(key)) throw new Refusal({ kind: 'over-limit', limit: 'boards', waitMs: 0 });
      designing.add(key);
      return work().finally(() => designing.delete(key));
    },
  };
}
