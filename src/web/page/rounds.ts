// Tells the player when a round begins, and their place when it ends, even if they have left the round or the page.
import type { RoundView } from '../../rules/rounds.ts';
import type { Today } from '../calls.ts';
import { deleteStored, readStored, writeStored } from './browser/storage.ts';
import { get, isRefused } from './requests.ts';
import { say } from './say.ts';
import { type Notice, state, update } from './state.ts';

/** The id of the round whose result the player has yet to hear. */
let awaited: number | undefined;

const storageKey = () => `round ${state.signIn?.key}`;

/** `before` is undefined on a new visit. */
export async function announceRounds(before: Today | undefined, { offered, round }: Today): Promise<void> {
  if (!before) awaited = readStored('localStorage', storageKey());
  if (before && offered && offered.id !== before.round?.id) {
    update({ notice: { tone: 'plain', text: say.page.round.begun(offered.number) } });
  }
  if (awaited) await announceResult(awaited, round, before !== undefined);
  if (round) awaitResult(round);
}

export function awaitResult({ id, result }: RoundView): void {
  if (awaited || result) return;
  awaited = id;
  writeStored('localStorage', storageKey(), id);
}

async function announceResult(id: number, known: RoundView | undefined, wasWatching: boolean): Promise<void> {
  const round = known?.id === id ? known : await get('round', { puzzleId: id, page: 1 });
  const isOver = isRefused(round) ? round.refusal === 'no-such-puzzle' : round.result !== undefined;
  if (!isOver || awaited !== id) return;
  awaited = undefined;
  deleteStored('localStorage', storageKey());
  const notice = isRefused(round) ? undefined : resultNotice(round, wasWatching);
  if (notice) update({ notice });
}

/** Someone who did not play hears that the round is over only if the page was open when it ended. */
function resultNotice({ number, standings }: RoundView, wasWatching: boolean): Notice | undefined {
  const { top, you = top.find(({ isYou }) => isYou), players } = standings;
  if (!you) return wasWatching ? { tone: 'plain', text: say.round.over(number) } : undefined;
  return {
    tone: you.place === 1 ? 'triumph' : 'plain',
    headline: say.recap.place(you.place, Math.max(players, you.place)),
    text: `${say.round.over(number)} ${say.page.round.youScored(you.points)}`,
  };
}
