import { once } from 'node:events';

/** Writes to standard output. It waits for a slow reader, so that a long result does not pile up in memory. */
export async function write(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

export const print = (line: string): Promise<void> => write(`${line}\n`);
