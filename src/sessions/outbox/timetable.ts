// The work that falls due with time, other than sending posts. `delivery` decides when to look for it.
import { nextDueChannel, updateChannel } from '../../store/channels.ts';
import { nextDueToSettle, updatePuzzle } from '../../store/puzzles.ts';
import { markChecked, nextSpaceToCheck } from '../../store/spaces.ts';
import { nextDeletion } from '../channels/deleting.ts';
import { followDefaults, tidy } from '../channels/upkeep.ts';
import type { Parts } from '../dependencies.ts';
import type { Dailies } from '../play/dailies.ts';
import { readRoundStart } from '../play/rounds.ts';
import { settleDue } from '../results/settling.ts';
import { claim, type DueWork } from './claims.ts';
import { readDailyOutcome } from './daily-posts.ts';

export type Timetable = ReturnType<typeof createTimetable>;

export function createTimetable(parts: Parts, dailies: Dailies, featuresWork: DueWork[]) {
  const opening: DueWork = {
    lanes: 4,
    async claim(platform) {
      const channel = await claim(parts, platform, nextDueChannel, (tx, { id }, dueAt) =>
        updateChannel(tx, id, { dueAt }),
      );
      return channel && (() => dailies.open(channel.id));
    },
  };
  const settling: DueWork = {
    lanes: 2,
    async claim(platform) {
      const puzzle = await claim(parts, platform, nextDueToSettle, (tx, { id }, claimedUntil) =>
        updatePuzzle(tx, id, { claimedUntil }),
      );
      return puzzle && (() => settleDue(parts, puzzle.channelId));
    },
  };

  return {
    dueWork: [opening, settling, ...featuresWork],
    openDaily: dailies.open,
    settle: (channelId: number) => settleDue(parts, channelId),
    followDefaults: (platform: string) => followDefaults(parts, platform),
    tidy: (platform: string) => tidy(parts, platform),
    nextDeletion: (platform: string) => nextDeletion(parts, platform),
    /** Claims a space for the daily check that the bot is still installed. A check that fails waits for the next day. */
    claimSpaceCheck: (platform: string) =>
      claim(parts, platform, nextSpaceToCheck, (tx, { id }) => markChecked(tx, id, parts.now())),

    dailyOutcome: (channelId: number, puzzleId: number) => readDailyOutcome(parts, channelId, puzzleId),
    roundStart: (puzzleId: number, isOutOfTime: boolean) => readRoundStart(parts, puzzleId, isOutOfTime),
  };
}
