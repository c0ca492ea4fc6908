// A channel's own hosts: whoever first set it up, and those who have been added.
import type { LockedChannel } from '../../../store/channels.ts';
import type { Db, Tx } from '../../../store/db/db.ts';
import type { Player } from '../../../store/players.ts';

export async function readHosts(db: Db, channelId: number): Promise<Player[]> {
  const players = db.selectFrom('players').select(['players.id', 'players.externalId', 'name']);
  const first = players
    .innerJoin('channels', 'channels.spaceId', 'players.spaceId')
    .whereRef('channels.host', '=', 'players.externalId')
    .where('channels.id', '=', channelId);
  const added = players.innerJoin('hosts', 'hosts.playerId', 'players.id').where('channelId', '=', channelId);
  return (await first.union(added).execute()).sort((a, b) => a.id - b.id);
}

export async function insertHost(tx: Tx, { id: channelId }: LockedChannel, playerId: number): Promise<void> {
  await tx.insertInto('hosts').values({ channelId, playerId }).execute();
}

export async function deleteHost(tx: Tx, { id }: LockedChannel, player: Player): Promise<void> {
  await tx.deleteFrom('hosts').where('channelId', '=', id).where('playerId', '=', player.id).execute();
  await tx
    .updateTable('channels')
    .set({ host: null })
    .where('id', '=', id)
    .where('host', '=', player.externalId)
    .execute();
}
