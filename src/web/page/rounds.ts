// Tells the player when a round begins, and their place when it ends, even if they have left the round or the page.
import type { RoundView } from '../../rules/rounds.ts';
import type { Today } from '../calls.ts';
import { deleteStored, readStored, writeStored } from './browser/storage.ts';
import { get, isRefused } from './requests.ts';
import { say } from './say.ts';
import { type Notice, state, update } from './state.ts';

/** The id of the round whose result the player has yet to hear. */
let awaited: number | undefined;

/** The id of the latest round that this visit has heard of. Undefined until the visit's first poll. */
let latestKnown: number | undefined;

const storageKey = () => `round ${state.signIn?.key}`;

export async function announceRounds({ offered, round }: Today): Promise<void> {
  const wasWatching = latestKnown !== undefined;
  if (!wasWatching) awaited ??= readStored('localStorage', storageKey());
  if (offered && offered.id > (latestKnown ?? offered.id)) {
    update({ notice: { tone: 'plain', text: say.page.round.begun(offered.number) } });
  }
  latestKnown = Math.max(latestKnown ?? 0, offered?.id ?? 0, round?.id ?? 0);
  if (awaited) await announceResult(awaited, round, wasWatching);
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
  // The result waits for a later poll while the player is making a word, or cannot see the notice.
  if (!isOver || awaited !== id || state.draft.word || state.isSheetOpen) return;
  awaited = undefined;
  deleteStored('localStorage', storageKey());
  const notice = isRefused(round) ? undefined : resultNotice(round, wasWatching);
  if (notice) update({ notice });
}

/** Someone who did not play hears that the round is over only if the page was open when it ended. */
function resultNotice(round: RoundView, wasWatching: boolean): Notice | undefined {
  const own = ownResultIn(round);
  const over = say.round.over(round.number);
  if (!own) return wasWatching ? { tone: 'plain', text: over } : undefined;
  return {
    tone: own.hasWon ? 'triumph' : 'plain',
    headline: own.place,
    text: `${over} ${say.page.round.youScored(own.points)}`,
  };
}

/** Returns the player's place in words, and their points. Undefined if they did not score. */
export function ownResultIn({ standings }: RoundView) {
  const { top, you = top.find(({ isYou }) => isYou), players } = standings;
  // A forgotten player leaves their place empty, and nobody should be 3rd of 2.
  return (
    you && {
      place: say.recap.place(you.place, Math.max(players, you.place)),
      points: you.points,
      hasWon: you.place === 1,
    }
  );
}
