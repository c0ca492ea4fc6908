import { LRUCache } from 'lru-cache';

export const WORDS_A_MINUTE = 120;
const MINUTE = 60_000;

/** Counts a player's words and returns 0, or refuses them and returns the milliseconds to wait. */
export type Throttle = (playerId: number, words: number, at: number) => number;

export function createThrottle(): Throttle {
  const times = new LRUCache<number, number[]>({ max: 5000 });
  return (playerId, words, at) => {
    const recent = (times.get(playerId) ?? []).filter((time) => time > at - MINUTE);
    const mustExpire = recent[recent.length + words - WORDS_A_MINUTE - 1];
    if (mustExpire !== undefined) return mustExpire + MINUTE - at;
    times.set(playerId, recent.concat(Array(words).fill(at)));
    return 0;
  };
}
