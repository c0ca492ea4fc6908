import { LRUCache } from 'lru-cache';
import { WORDS_A_MINUTE } from '../input/words.ts';
import { Refusal, type Seat } from './calls.ts';

const MINUTE = 60_000;

/** Counts the words that each person guesses, by the platform's id for them, which `forget` does not change. */
export function createThrottle() {
  /** When each word was guessed, oldest first. */
  const times = new LRUCache<string, number[]>({ max: 5000 });

  /** Refuses words past the limit. Otherwise counts them, and returns the function that takes them back. */
  return ({ place, person, at }: Seat, words: number): (() => void) => {
    const key = `${place.platform} ${person.id}`;
    // In either direction, since the clock may have been set back.
    const recent = (times.get(key) ?? []).filter((time) => Math.abs(at - time) < MINUTE);
    const excess = recent.length + words - WORDS_A_MINUTE;
    const lastToExpire = recent[excess - 1];
    if (lastToExpire !== undefined) throw new Refusal({ kind: 'throttled', waitMs: lastToExpire + MINUTE - at });
    times.set(key, recent.concat(Array(words).fill(at)));

    return () => {
      const counted = times.get(key) ?? [];
      if (counted.includes(at)) counted.splice(counted.indexOf(at), words);
    };
  };
}
