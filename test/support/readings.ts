import type { Reading } from '../../src/input/problems.ts';
import { en } from '../../src/messages/index.ts';

/** A reading, with any problem as its English sentence. */
export const inWords = <T>(reading: Reading<T>) =>
  'problem' in reading ? { problem: en.problem(reading.problem) } : reading;
