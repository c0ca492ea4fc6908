// Asking the designer for a board that suits a channel.

import { KEYSTONE_MEMORY, type Size, TARGET_MEMORY } from '../../engine/designer/rules.ts';
import { toTiles } from '../../engine/words/languages.ts';
import { wordsIn } from '../../input/words.ts';
import { languageOf } from '../../rules/channel.ts';
import type { BoardWithLanguage } from '../../rules/puzzle.ts';
import { readChannel } from '../../store/channels.ts';
import { readRecentWords } from '../../store/puzzles.ts';
import { readLatestSeasonName } from '../../store/seasons.ts';
import type { Core } from '../dependencies.ts';
import type { Seat } from '../seats/calls.ts';

/** A host's word, or a side board's size. A daily has no request, and is designed before any requested board. */
type DesignRequest = { word: string } | { size: Size };

/** Designs a board that avoids the channel's recent words. Returns undefined only if a host's word cannot fit. */
export async function designFor(core: Core, channelId: number, request?: DesignRequest) {
  const { db, design } = core;
  const channel = await readChannel(db.read, channelId);
  const language = languageOf(channel, core.defaults);
  const recentKeystones = await readRecentWords(db.read, channelId, 'keystone', KEYSTONE_MEMORY);
  // The season's name is public, so it must not give a keystone away.
  recentKeystones.push(...wordsIn(toTiles(await readLatestSeasonName(db.read, channelId), language)));
  const recentTargets = await readRecentWords(db.read, channelId, 'targets', TARGET_MEMORY);
  const options = { language, size: channel.size, recentKeystones, recentTargets, ...request };
  const board = await design(options, request ? 'later' : 'first', channel.externalId);
  return board && { ...board, language };
}

/** Designs a side board. Each person may have only one design in progress. */
export async function designOnRequest(core: Core, seat: Seat, size: Size): Promise<BoardWithLanguage> {
  const board = await core.limits.designing(seat, () => designFor(core, seat.channel.id, { size }));
  if (!board) throw new Error('No board could be designed');
  return board;
}
