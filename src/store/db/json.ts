// The shapes of the columns that hold JSON.

import * as z from 'zod';
import { isSpelledWord, isTiles } from '../../engine/words/languages.ts';

/** Some editors save an Ñ as an N and a tilde, which `normalize` joins again. */
export const word = z
  .string()
  .normalize()
  .refine((text) => isTiles(text, 'any'), 'not a word in capitals');

export const isGrid = (rows: string[]): boolean =>
  rows.every((row) => row.length > 0 && row.length === rows[0]?.length);

export const storedBoard = z.object({
  rows: z.array(word).nonempty().refine(isGrid),
  keystone: word.nullable(),
  targets: z.array(word),
  bonus: z.array(word),
  theme: z.object({ title: z.string().nullable(), words: z.array(word).nonempty() }).optional(),
  hostSpellings: z.array(z.string().normalize().refine(isSpelledWord)).optional(),
});

export const storedPictures = z.record(z.string(), z.string());
