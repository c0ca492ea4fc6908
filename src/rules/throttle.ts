import { LRUCache } from 'lru-cache';

export const WORDS_A_MINUTE = 120;
const MINUTE = 60_000;

/** Counts a person's words and returns 0, or refuses them and returns the milliseconds to wait. */
export type Throttle = (person: string, words: number, at: number) => number;

export function createThrottle(): Throttle {
  const times = new LRUCache<string, number[]>({ max: 5000 });
  return (person, words, at) => {
    // In either direction, since the clock may have been set back.
    const recent = (times.get(person) ?? []).filter((time) => Math.abs(at - time) < MINUTE);
    const mustExpire = recent[recent.length + words - WORDS_A_MINUTE - 1];
    if (mustExpire !== undefined) return mustExpire + MINUTE - at;
    times.set(person, recent.concat(Array(words).fill(at)));
    return 0;
  };
}
