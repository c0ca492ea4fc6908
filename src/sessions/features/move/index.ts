// Moving a game to another channel. It changes places with whatever was there, so nothing is copied or deleted.

import type { Language } from '../../../engine/words/languages.ts';
import { isPosting, languageOf } from '../../../rules/channel.ts';
import { findChannel, type LockedChannel, lockChannel, swapChannels } from '../../../store/channels.ts';
import type { Tx } from '../../../store/db/db.ts';
import { endChannelPosts } from '../../../store/posts.ts';
import { readLatestDailies, readOpenDaily, readUnsettled } from '../../../store/puzzles.ts';
import { RESUME, switchGame } from '../../channels/settings.ts';
import type { Core } from '../../dependencies.ts';
import { queueDailyPost, reschedule } from '../../outbox/queueing.ts';
import { type Seat, writeOnce } from '../../seats/calls.ts';

export interface Moved {
  kind: 'moved';
  channelId: number;
  isPosting: boolean;
  hadGameHere: boolean;
  language: Language;
}

type MoveOutcome = Moved | { kind: 'same-channel' | 'no-game' | 'round' | 'overtaken' };

export const createMove = (core: Core) => ({
  /** Brings the game in the channel `from` to the caller's channel. Afterwards `seat.channel` is stale: take a new seat. */
  here: (seat: Seat, from: string) => move(core, seat, from),
});

const move = (core: Core, seat: Seat, from: string): Promise<MoveOutcome> =>
  writeOnce(core, seat, async (tx) => {
    if (from === seat.channelKey.channel) return { kind: 'same-channel' };
    const found = await findChannel(tx, seat.channel.spaceId, from);
    if (!found || found.setAside) return { kind: 'no-game' };
    // The lower id first, so that two moves cannot each wait for the other.
    await lockChannel(tx, Math.min(found.id, seat.channel.id));
    const [coming, going] = [await lockChannel(tx, found.id), await lockChannel(tx, seat.channel.id)];
    if (coming.externalId !== from || going.externalId !== seat.channelKey.channel) return { kind: 'overtaken' };
    if (!(await hasGame(tx, coming))) return { kind: 'no-game' };
    if ((await hasRound(tx, coming)) || (await hasRound(tx, going))) return { kind: 'round' };

    const now = core.now();
    await swapChannels(tx, coming, going);
    const moved = await reschedule(tx, coming, { ...(await switchGame(tx, coming, 'on', now)), ...RESUME });
    // Somebody must be left a host of the old channel, to be able to move the game back.
    await core.hooks.onChannelClaimed(tx, going, seat.playerId);
    // The old channel's people are told where the game went, in the language that they played in.
    const hadGameHere = await hasGame(tx, going);
    const language = hadGameHere ? going.language : coming.language;
    // A game that is sent to a deleted channel gets the full time in which to be moved on.
    const deletedAt = coming.deletedAt === null ? null : now;
    const leaving = { movedTo: coming.id, language, deletedAt };
    await reschedule(tx, going, { ...(await switchGame(tx, going, 'off', now)), ...leaving });
    for (const { id } of [coming, going]) {
      await core.hooks.onGameLeft(tx, { channelId: id });
      await endChannelPosts(tx, id);
    }
    const today = await readOpenDaily(tx, coming.id, now);
    if (today && isPosting(moved)) await queueDailyPost(tx, today);
    return {
      kind: 'moved',
      channelId: coming.id,
      isPosting: isPosting(moved),
      hadGameHere,
      language: languageOf(moved, core.defaults),
    };
  });

const hasGame = async (tx: Tx, { id, posts }: LockedChannel) =>
  posts !== null || (await readLatestDailies(tx, id)).length > 0;

const hasRound = async (tx: Tx, { id }: LockedChannel) =>
  (await readUnsettled(tx, id)).some(({ kind }) => kind === 'round');
