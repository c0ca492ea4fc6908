import { givesAway } from '../../rules/spoilers.ts';
import type { Db } from '../../store/db/db.ts';
import { readLatestDailies } from '../../store/puzzles.ts';
import type { Core } from '../dependencies.ts';

/** Whether text that a host wants posted contains the keystone of the channel's latest daily, or of a waiting board. */
export async function givesAwayKeystone({ hooks }: Core, db: Db, channelId: number, text: string | null) {
  const latest = (await readLatestDailies(db, channelId)).slice(0, 1);
  const boards = [...latest, ...(await hooks.readWaitingBoards(db, channelId))];
  return boards.some(({ keystone }) => givesAway(text, keystone));
}
