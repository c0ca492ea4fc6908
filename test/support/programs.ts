import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The full path of the first program on PATH that has one of these names. */
export const findOnPath = (...names: string[]): string | undefined =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);

export const CHROMIUM = process.env.TEST_CHROMIUM ?? findOnPath('chromium', 'chromium-browser', 'google-chrome');

/** The flags that keep Chromium from asking its maker's servers for anything. */
export const QUIET = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
];
