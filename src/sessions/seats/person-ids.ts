// Following people to the new ids that their platform has given them.
import type { SpaceKey } from '../../rules/channel.ts';
import { lockChannel } from '../../store/channels.ts';
import type { Tx } from '../../store/db/db.ts';
import { hashIn } from '../../store/forgotten.ts';
import { mergeInChannel, mergeRemainder, readRankedChannels } from '../../store/organisations/merging-players.ts';
import {
  changeExternalId,
  claimExclusion,
  lockPlayer,
  readHashedExclusions,
} from '../../store/organisations/person-ids.ts';
import { type Player, readPlayersIn } from '../../store/players.ts';
import { lockPuzzle, readUnsettled } from '../../store/puzzles.ts';
import { upsertSpace } from '../../store/spaces.ts';
import type { Core } from '../dependencies.ts';
import { rerank } from '../results/exclusions.ts';

/** Asks the platform for people's current or former ids. The answer has only those that differ from the id given. */
export type IdExchange = (ids: string[], wanted: 'current' | 'former') => Promise<Map<string, string>>;

const idsOf = (players: Player[]) => players.map(({ externalId }) => externalId);

export async function followPersonIds(core: Core, space: SpaceKey, exchange: IdExchange): Promise<void> {
  const { db, reportFault } = core;
  // One person to a transaction, so that no channel's guesses wait for a whole workspace.
  for (const [oldId, newId] of await exchange(idsOf(await readPlayersIn(db.read, space)), 'current')) {
    const change = () => db.write((tx) => changeId(tx, space, oldId, newId));
    // On PostgreSQL the first try fails if the person's first command under the new id is stored meanwhile.
    await change()
      .catch(change)
      .catch((error) => reportFault('user-ids', error));
  }
  await restoreExclusions(core, space, exchange);
}

async function changeId(tx: Tx, space: SpaceKey, oldId: string, newId: string): Promise<void> {
  // The space's lock keeps two processes from changing one person at once.
  await upsertSpace(tx, space);
  const players = await readPlayersIn(tx, space, [oldId, newId]);
  const [player, duplicate] = [oldId, newId].map((id) => players.find(({ externalId }) => externalId === id));
  if (!player) return;

  if (duplicate) {
    const ranked = await readRankedChannels(tx, duplicate.id);
    for (const id of ranked) await lockChannel(tx, id);
    for (const id of ranked) for (const puzzle of await readUnsettled(tx, id)) await lockPuzzle(tx, puzzle.id);
    await absorb(tx, duplicate, player);
  }
  await changeExternalId(tx, player, { externalId: newId, name: duplicate?.name ?? player.name });
}

/** Gives `player` all that the same person has done under their new id, and deletes that second record. */
async function absorb(tx: Tx, duplicate: Player, player: Player): Promise<void> {
  // This waits for the person's moves in progress, so the channels are read again after it.
  await lockPlayer(tx, duplicate.id);
  const ids = { from: duplicate.id, to: player.id };
  for (const channelId of await readRankedChannels(tx, duplicate.id)) {
    await rerank(tx, await lockChannel(tx, channelId), player.id, () => mergeInChannel(tx, channelId, ids));
  }
  await mergeRemainder(tx, ids);
}

/** An exclusion outlives `forget` under a hash of the id of that time, which a new id does not match. */
async function restoreExclusions({ db }: Core, space: SpaceKey, exchange: IdExchange): Promise<void> {
  const exclusions = await readHashedExclusions(db.read, space);
  if (exclusions.length === 0) return;
  const players = await readPlayersIn(db.read, space);
  const formerIds = await exchange(idsOf(players), 'former');
  for (const { id: playerId, externalId } of players) {
    const formerId = formerIds.get(externalId);
    const formerHash = formerId && (await hashIn(db.read, space, formerId));
    for (const exclusion of exclusions.filter(({ hash }) => hash === formerHash)) {
      await db.write(async (tx) =>
        rerank(tx, await lockChannel(tx, exclusion.channelId), playerId, () => claimExclusion(tx, exclusion, playerId)),
      );
    }
  }
}
