import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The full path of the first program on PATH that has one of these names. */
export const findOnPath = (...names: string[]): string | undefined =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);
