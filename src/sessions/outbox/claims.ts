// A process claims work by postponing its due time. If the work fails, or the process dies, the work falls due again.
import type { Db, Tx } from '../../store/db/db.ts';
import type { Core } from '../dependencies.ts';

/** How long a claim lasts. */
export const LEASE_MS = 30_000;

export type Job = () => Promise<unknown>;

/** One kind of work that falls due with time. */
export interface DueWork {
  /** How many jobs of this kind may run at once. */
  lanes: number;
  /** Claims the job that has waited longest on this platform, if any is due. */
  claim(platform: string): Promise<Job | undefined>;
}

/** Claims one row. `findDue` returns a due row, locked if given a transaction. `postpone` sets its new due time. */
export async function claim<Row>(
  { db, now }: Core,
  platform: string,
  findDue: (db: Db, platform: string, now: number) => Promise<Row | undefined>,
  postpone: (tx: Tx, row: Row, until: number) => Promise<unknown>,
): Promise<Row | undefined> {
  // Reading first spares an idle bot a write transaction each time it looks for work.
  if (!(await findDue(db.read, platform, now()))) return undefined;
  return db.write(async (tx) => {
    const row = await findDue(tx, platform, now());
    if (row) await postpone(tx, row, now() + LEASE_MS);
    return row;
  });
}
