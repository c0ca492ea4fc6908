import { fold } from '../engine/words/languages.ts';

/** The shortest keystone to look for inside other words. A shorter word appears by chance, as ADA does in CANADA. */
const SHORTEST_HIDDEN = 5;

/** Whether public text contains a keystone, in any case, accents or spacing, and with or without a final S. */
export function givesAway(text: string | null, keystone: string | null): boolean {
  if (!text || !keystone) return false;
  const stem = fold(keystone.length > 3 ? keystone.replace(/S$/, '') : keystone);
  const words = fold(text).match(/[A-Z]+/g) ?? [];
  if (stem.length >= SHORTEST_HIDDEN) return words.join('').includes(stem);
  return new RegExp(`\\b${[...stem].join(' ?')}S?\\b`).test(words.join(' '));
}
