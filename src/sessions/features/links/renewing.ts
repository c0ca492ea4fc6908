// Using Wordtrail in a channel's chat keeps the player's browsers signed in to that channel. Using the page does not.
import type { Core } from '../../dependencies.ts';
import { createQueue } from '../../queue.ts';
import type { Seat } from '../../seats/calls.ts';
import { recordChat } from './queries.ts';

/** A shorter extension is not worth a write, so a run of guesses costs no more than it would without a browser. */
const LEAST_EXTENSION_MS = 60_000;

/** Makes the function to call with each seat that is taken in chat. It never rejects. */
export function createSignInRenewal({ db, reportFault }: Core) {
  const renew = createQueue(async (_all: 'links', seats: Seat[]) => {
    const owners = seats.map(({ channel, playerId }) => ({ channelId: channel.id, playerId }));
    const latest = Math.max(...seats.map(({ at }) => at));
    await db.write((tx) => recordChat(tx, owners, latest));
    return new Map(seats.map((seat) => [seat, undefined]));
  });

  return async (seat: Seat): Promise<void> => {
    const [chattedAt = 0, expiresAt = 0] = seat.notes.links?.split(' ').map(Number) ?? [];
    if (seat.at >= expiresAt || seat.at - chattedAt < LEAST_EXTENSION_MS) return;
    await renew('links', seat).catch((error) => reportFault('sign-ins', error));
  };
}
