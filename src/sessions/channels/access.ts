// Pausing the games that the bot can no longer reach, so that they are deleted in time, and resuming them if it returns.
import type { SpaceKey } from '../../rules/channel.ts';
import { DAY_MS, DELETED_CHANNEL_DAYS, REMOVED_DAYS } from '../../rules/retention.ts';
import { lockChannel, lockPausedChannels, pauseChannels } from '../../store/channels.ts';
import type { Tx } from '../../store/db/db.ts';
import { readFamily, readFamilyChannels } from '../../store/organisations/organisations.ts';
import { dropInstallation, markRemoved, readSpace, upsertSpace } from '../../store/spaces.ts';
import type { Core } from '../dependencies.ts';
import { reschedule } from '../outbox/queueing.ts';

/** A channel that is marked as deleted this much earlier goes when a removed space would. */
const BACKDATED_MS = (DELETED_CHANNEL_DAYS - REMOVED_DAYS) * DAY_MS;

/** Takes back any removal, and resumes the posts. A channel that still refuses them pauses again. */
export async function arrive(tx: Tx, space: SpaceKey): Promise<void> {
  const { id } = await upsertSpace(tx, space, { removedAt: null });
  for (const channel of await lockPausedChannels(tx, id)) await reschedule(tx, channel, { paused: null });
}

/** Marks a space as removed, and says whether that was news. */
export async function leave({ hooks }: Core, tx: Tx, space: SpaceKey, at: number): Promise<boolean> {
  const spaceId = await markRemoved(tx, space, at);
  if (!spaceId) return false;
  await pauseChannels(tx, spaceId, 'removed');
  await hooks.onGameLeft(tx, { spaceId });
  return true;
}

/** An install for a whole organisation ends its workspaces' own, and their games go on. */
export async function isCoveredByOrganisation(tx: Tx, key: SpaceKey): Promise<boolean> {
  const organisation = (await readSpace(tx, key))?.organisation;
  if (!organisation || organisation === key.space) return false;
  return Boolean((await readSpace(tx, { ...key, space: organisation }))?.installation);
}

/** The spaces of an organisation that have the app, going by their tokens. Socket Mode stores none, hence `arriving`. */
export async function readServed(tx: Tx, key: SpaceKey, arriving?: string): Promise<string[]> {
  const family = await readFamily(tx, key);
  const installed = family.filter(({ space, installation }) => installation !== null || space === arriving);
  const coversAll = installed.some(({ space }) => family.some(({ organisation }) => organisation === space));
  return (coversAll ? family : installed).map(({ space }) => space);
}

/**
 * Keeps each of an organisation's games that is played from a workspace in `served`, and gives up the rest.
 * A workspace without the app is removed, unless it stores a game that another still plays: then only its token
 * and its other games go. Returns the workspaces that it removed. The caller holds the family's locks.
 */
export async function followAccess(core: Core, tx: Tx, key: SpaceKey, served: string[], at: number) {
  const family = await readFamily(tx, key);
  const organisation = family.find(({ space }) => space === key.space)?.organisation;
  // A channel whose deletion has begun must not come back, though the rows that said where it was may have gone first.
  const channels = (await readFamilyChannels(tx, key)).filter(
    ({ deletedAt }) => deletedAt === null || at - deletedAt < DELETED_CHANNEL_DAYS * DAY_MS,
  );
  const isKept = keptChannels(channels, served, organisation);

  const removed: string[] = [];
  for (const { space, installation, removedAt } of family) {
    const spaceKey = { ...key, space };
    const own = channels.filter((channel) => channel.space === space);
    const storesKeptGame = own.some((channel) => !channel.setAside && isKept(channel.externalId));
    // The organisation's own token must stay while it is valid, since an admin may add workspaces to the install.
    const isNeeded =
      served.includes(space) ||
      storesKeptGame ||
      (space === organisation && (served.length > 0 || installation !== null));
    if (!isNeeded) {
      if ((await leave(core, tx, spaceKey, at)) && space !== organisation) removed.push(space);
      continue;
    }
    if (!served.includes(space) && space !== organisation) await dropInstallation(tx, spaceKey, at);
    if (removedAt !== null) await arrive(tx, spaceKey);
    for (const { id, externalId, deletedAt, paused } of own) {
      if (!isKept(externalId)) await giveUpChannel(core, tx, id, deletedAt ?? (removedAt ?? at) - BACKDATED_MS);
      else if (deletedAt !== null || paused === 'removed') await resumeChannel(tx, id);
    }
  }
  return removed;
}

/** A channel has a row in each workspace that it has been played from. One with no such row may be in any of them. */
function keptChannels(rows: { space: string; externalId: string }[], served: string[], organisation?: string | null) {
  const inWorkspaces = rows.filter(({ space }) => space !== organisation);
  const located = new Set(inWorkspaces.map(({ externalId }) => externalId));
  const kept = new Set(inWorkspaces.filter(({ space }) => served.includes(space)).map(({ externalId }) => externalId));
  return (channel: string) => (located.has(channel) ? kept.has(channel) : served.length > 0);
}

async function giveUpChannel({ hooks }: Core, tx: Tx, id: number, deletedAt: number): Promise<void> {
  await reschedule(tx, await lockChannel(tx, id), { deletedAt, paused: 'removed' });
  await hooks.onGameLeft(tx, { channelId: id });
}

async function resumeChannel(tx: Tx, id: number): Promise<void> {
  await reschedule(tx, await lockChannel(tx, id), { deletedAt: null, paused: null });
}
