import { once } from 'node:events';

/** One line on standard output. It waits for a slow reader, so that a long result needs no more memory than a short one. */
export async function print(line: string): Promise<void> {
  if (!process.stdout.write(`${line}\n`)) await once(process.stdout, 'drain');
}
