import { createHash } from 'node:crypto';

/** Returns a number from 0 up to but not including 1. */
export type Random = () => number;

/** The sfc32 generator. All 128 bits of its state come from the seed's hash, too many to find by brute force. */
export function seededRandom(seed: string | number): Random {
  const hash = createHash('sha256').update(String(seed)).digest();
  const state = Int32Array.from([0, 4, 8, 12], (offset) => hash.readInt32LE(offset));
  return () => {
    const b = state[1]!;
    const c = state[2]!;
    const output = state[0]! + b + state[3]!++;
    state[0] = b ^ (b >>> 9);
    state[1] = c + (c << 3);
    state[2] = ((c << 21) | (c >>> 11)) + output;
    return (output >>> 0) / 2 ** 32;
  };
}

/** Picks a random item. The list must not be empty. */
export function pick<T>(items: ArrayLike<T>, random: Random): T {
  return items[Math.floor(random() * items.length)]!;
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    [result[last], result[other]] = [result[other]!, result[last]!];
  }
  return result;
}
