// Who is calling, and what holds for every call: it acts once, and not after it has expired.

import type { Language } from '../../engine/words/languages.ts';
import { type ChannelKey, type Defaults, languageOf } from '../../rules/channel.ts';
import type { Kind } from '../../rules/kinds.ts';
import type { Limit } from '../../rules/limits.ts';
import { hasLapsed, type OpenedBoard } from '../../rules/opened.ts';
import { dailyAt, type Puzzle } from '../../rules/puzzle.ts';
import { MissingRow, type Tx } from '../../store/db/db.ts';
import { insertReceipt } from '../../store/receipts.ts';
import type { StoredSeat } from '../../store/seats.ts';
import type { Core } from '../dependencies.ts';

export interface Person {
  id: string;
  /** Absent where the platform does not send it with a command. */
  name?: string;
}

/** One call by one person in one channel. */
export interface Visit {
  /** The same when the platform delivers it twice. */
  callId: string;
  channelKey: ChannelKey;
  person: Person;
  /** When it was received, which decides the puzzle that it is for. */
  at: number;
  /** Once this aborts, the call makes no move and changes no setting. */
  signal: AbortSignal;
}

/** A visit, with what is stored about its person and its channel. */
export interface Seat extends Visit, Omit<StoredSeat, 'isRemoved'> {
  playerId: number;
  /** The channel's own, or else the operator's. */
  language: Language;
  /** It was taken with a personal link, and not through the platform. */
  isByLink?: boolean;
  /** An open page makes this call by itself, so it is no sign of play. */
  isPoll?: boolean;
}

export function seatFrom(visit: Visit, playerId: number, stored: StoredSeat, defaults: Defaults): Seat {
  const { callId, channelKey, person, at, signal } = visit;
  const { name, channel, dailies, rounds, opened, notice } = stored;
  return {
    callId,
    channelKey,
    person,
    at,
    signal,
    playerId,
    name,
    channel,
    language: languageOf(channel, defaults),
    dailies,
    rounds,
    opened,
    notice,
  };
}

export const runningRound = ({ rounds, at }: Seat) => rounds.find(({ closesAt }) => at < closesAt);

/** The round or practice that the player's typed guesses go to. Without one they go to the daily. */
export const openedBy = ({ opened, dailies, at }: Seat): OpenedBoard | undefined =>
  opened && !hasLapsed(opened, dailyAt(dailies, at, at), at) ? opened : undefined;

/** Those that a word may be meant in, likeliest first. They differ only where a host has changed it. */
export const languagesInPlay = (seat: Seat): Language[] => [
  ...new Set([openedBy(seat), ...seat.dailies, seat].flatMap((one) => one?.language ?? [])),
];

type RefusalReason =
  | { kind: 'closed'; puzzle: Kind; number: number; rows: string[] }
  /** A daily that was asked for by number is today's, or there has been none such. */
  | { kind: 'not-past'; asked: number; today: number }
  | { kind: 'over-limit'; limit: Limit; waitMs: number }
  /** It does not exist, or is not the caller's to play. */
  | { kind: 'no-such-puzzle' }
  /** The link is wrong, has expired, or has ended with its player or the bot. */
  | { kind: 'dead-link' }
  /** A host has switched the channel's game off. */
  | { kind: 'game-off' }
  /** Too many calls are waiting already. */
  | { kind: 'busy' }
  /** Another delivery of this call has acted, and answers for it. */
  | { kind: 'duplicate' };

export class Refusal extends Error {
  readonly reason: RefusalReason;

  constructor(reason: RefusalReason) {
    super(reason.kind);
    this.reason = reason;
  }
}

export const closed = ({ kind, number, rows }: Pick<Puzzle, 'kind' | 'number' | 'rows'>): Refusal =>
  new Refusal({ kind: 'closed', puzzle: kind, number, rows });

/** A `forget` may delete the caller after they have taken their seat. Their link is then dead, and a command runs again. */
export const writeFor = <T>({ db }: Core, { isByLink }: Seat, work: (tx: Tx) => Promise<T>): Promise<T> =>
  db.write(work).catch((error) => {
    throw error instanceof MissingRow && isByLink ? new Refusal({ kind: 'dead-link' }) : error;
  });

/** Commits a call's changes with its receipt. Moves do the same for a whole batch, in `play.ts`. */
export const writeOnce = <T>(core: Core, seat: Seat, work: (tx: Tx) => Promise<T>): Promise<T> =>
  writeFor(core, seat, async (tx) => {
    if (!(await insertReceipt(tx, seat.callId, seat.at))) throw new Refusal({ kind: 'duplicate' });
    const result = await work(tx);
    seat.signal.throwIfAborted();
    return result;
  });
