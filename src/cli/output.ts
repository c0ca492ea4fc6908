import { once } from 'node:events';

/** To standard output. It waits for a slow reader, so that a long result needs no more memory than a short one. */
export async function write(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

export const print = (line: string): Promise<void> => write(`${line}\n`);
