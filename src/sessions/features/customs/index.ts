// Custom puzzles, which a host sets in place of a daily: setting one, listing those that wait, and cancelling.

import type { Board } from '../../../engine/designer/solver.ts';
import { toTiles } from '../../../engine/words/languages.ts';
import { kindOf } from '../../../engine/words/lexicon.ts';
import { type Channel, scheduleOf } from '../../../rules/channel.ts';
import { type BoardWithLanguage, isOpenAt, type TitleAndClue } from '../../../rules/puzzle.ts';
import { givesAway } from '../../../rules/spoilers.ts';
import { dayAt, slotAt } from '../../../rules/time/calendar.ts';
import { slotAfter } from '../../../rules/time/clock.ts';
import type { WhichDay } from '../../../rules/time/days.ts';
import type { LockedChannel } from '../../../store/channels.ts';
import type { Db, Tx } from '../../../store/db/db.ts';
import { readLatestDailies } from '../../../store/puzzles.ts';
import { readLatestSeasonName } from '../../../store/seasons.ts';
import type { Core, NextBoard } from '../../dependencies.ts';
import { designAroundWords } from '../../play/designs.ts';
import { type Seat, writeInChannel } from '../../seats/calls.ts';
import { insertCustom, readCustoms, takeCustom } from './queries.ts';
import {
  type ChannelCalendar,
  type CustomFault,
  checkDay,
  checkGrid,
  dayMeant,
  dueOn,
  MOST_WAITING,
  type PlannedCustom,
  planOf,
} from './rules.ts';

interface CustomWanted extends TitleAndClue {
  from: { grid: string[] } | { word: string };
  /** The day to open on. By default the custom puzzle is the channel's next daily. */
  on?: WhichDay;
}

/** What the setter is shown of a new custom puzzle: the keystone, and no other answer. */
export interface CustomSet extends Pick<Board, 'rows' | 'keystone'> {
  kind: 'set';
  /** The day is null if the puzzle was set as the next daily, whenever that opens. */
  day: string | null;
  opensOn: string;
  targets: number;
  hasReplaced: boolean;
}

export function createCustoms(core: Core) {
  const { db, now, defaults } = core;

  async function readCalendar(from: Db, channel: Channel): Promise<ChannelCalendar> {
    const [schedule, time] = [scheduleOf(channel, defaults), now()];
    const [latest] = await readLatestDailies(from, channel.id);
    const next =
      latest && isOpenAt(latest, time)
        ? slotAt(schedule, latest.closesAt, latest.closesAt)
        : slotAfter(latest, schedule, time, time);
    return { schedule, today: dayAt(schedule, time), next: next.day };
  }

  /** Works out a new custom puzzle's day, the waiting puzzles that it replaces, and any reason to refuse it. */
  async function planNewCustom(from: Db, channel: Channel, on?: WhichDay) {
    const [calendar, waiting] = [await readCalendar(from, channel), await readCustoms(from, channel.id)];
    const day = on ? dayMeant(on, calendar) : null;
    const replaced = waiting.filter((custom) => (custom.day ?? calendar.next) === (day ?? calendar.next));
    const isFull = waiting.length - replaced.length >= MOST_WAITING;
    const fault = (on && checkDay(on, calendar)) || (isFull ? ({ kind: 'full' } as const) : undefined);
    return { day, opensOn: day ?? calendar.next, replaced, fault };
  }

  /** Makes the board now, so that a word that cannot fit is refused at once and not at the changeover. */
  async function boardFrom(seat: Seat, from: CustomWanted['from']): Promise<BoardWithLanguage | CustomFault> {
    if ('grid' in from) return checkGrid(from.grid, seat.language);
    if (kindOf(toTiles(from.word, seat.language), seat.language) === 'blocked') return { kind: 'blocked-word' };
    return (
      (await core.limits.designing(seat, () =>
        designAroundWords(core, seat.channel.id, [from.word], seat.channel.size || 5),
      )) ?? { kind: 'no-fit' }
    );
  }

  return {
    /** Lists the waiting puzzles, soonest first. Their boards are left out, since another host may want to play. */
    list: async ({ channel }: Seat): Promise<PlannedCustom[]> =>
      planOf(await readCustoms(db.read, channel.id), await readCalendar(db.read, channel)),

    /** Sets a custom puzzle, replacing any puzzle that was waiting for the same day. */
    async set(seat: Seat, { from, on, title, clue }: CustomWanted): Promise<CustomSet | CustomFault> {
      const board = (await planNewCustom(db.read, seat.channel, on)).fault ?? (await boardFrom(seat, from));
      if ('kind' in board) return board;
      const { rows, keystone, targets } = board;
      if (givesAway(title, keystone)) return { kind: 'giveaway', by: 'title' };
      if (givesAway(clue, keystone)) return { kind: 'giveaway', by: 'clue' };
      return writeInChannel(core, seat, async (tx, channel) => {
        if (givesAway(await readLatestSeasonName(tx, channel.id), keystone)) return { kind: 'in-season-name' };
        const { day, opensOn, replaced, fault } = await planNewCustom(tx, channel, on);
        if (fault) return fault;
        for (const { id } of replaced) await takeCustom(tx, id);
        await insertCustom(tx, channel, { day, board, title, clue, setBy: seat.playerId });
        return { kind: 'set', day, opensOn, rows, keystone, targets: targets.length, hasReplaced: replaced.length > 0 };
      });
    },

    cancel: (seat: Seat, on?: WhichDay) =>
      writeInChannel(core, seat, async (tx, channel) => {
        const [calendar, waiting] = [await readCalendar(tx, channel), await readCustoms(tx, channel.id)];
        const day = on ? dayMeant(on, calendar) : calendar.next;
        const plan = planOf(waiting, calendar);
        const cancelled = plan.find(({ opensOn }) => opensOn === day) ?? plan.find((custom) => custom.day === day);
        if (cancelled) await takeCustom(tx, cancelled.id);
        const others = waiting.filter(({ id }) => id !== cancelled?.id);
        const isOrdinary = planOf(others, calendar).every(({ opensOn }) => opensOn !== day);
        return { day, wasWaiting: cancelled !== undefined, isOrdinary };
      }),
  };
}

export async function takeDueCustom(tx: Tx, channel: LockedChannel, day: string): Promise<NextBoard | undefined> {
  const [due] = dueOn(await readCustoms(tx, channel.id), day);
  return due && takeCustom(tx, due.id);
}

export const readCustomBoards = async (db: Db, channelId: number): Promise<BoardWithLanguage[]> =>
  (await readCustoms(db, channelId)).map(({ board }) => board);
