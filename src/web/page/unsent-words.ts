// Sends guesses one at a time, in order, and tries each again until the server replies to it.
import type { Refused } from '../calls.ts';
import { type GuessReply, guessesNotice } from './notices.ts';
import { isRefused, newId, post } from './requests.ts';
import { type Guess, state, update } from './state.ts';
import { refresh, showView } from './today.ts';
import { NO_DRAFT } from './tracing/draft.ts';
import { deleteWaiting, readWaiting, storeWaiting, unlessSentElsewhere } from './waiting-words.ts';

let isSending = false;

/** Takes on the guesses that other tabs and earlier visits have left in this browser. */
export function adoptWaiting(): void {
  const others = readWaiting().filter(({ id }) => !state.unsent.some((own) => own.id === id));
  if (others.length > 0) update({ unsent: [...state.unsent, ...others].sort((a, b) => a.at - b.at) });
}

/** Queues the draft as a guess. A single letter is taken for a slip of the finger, and is only cleared. */
export function submitDraft(): void {
  const { draft, today, unsent } = state;
  const cleared = { draft: NO_DRAFT, isDragging: false, notice: undefined };
  if (!today || draft.word.length < 2) return update(cleared);
  // No two guesses have the same time, so that a later visit can put them back in order.
  const at = Math.max(Date.now(), ...unsent.map((guess) => guess.at + 1));
  update({ ...cleared, unsent: [...unsent, storeWaiting({ ...draft, id: newId(), puzzleId: today.puzzleId, at })] });
  void sendUnsent();
}

export async function sendUnsent(): Promise<void> {
  if (isSending) return;
  isSending = true;
  // Replies to a backlog arrive too fast to read one by one, so they share one summary.
  const isBacklog = state.unsent.length > 1;
  const replies: GuessReply[] = [];
  for (let [guess] = state.unsent; guess; [guess] = state.unsent) {
    const sending = guess;
    const reply = await unlessSentElsewhere(sending, () => send(sending));
    const heldBy = reply && isRefused(reply) ? holdReasonOf(reply) : undefined;
    if (heldBy !== state.heldBy) update(heldBy && !state.heldBy ? { heldBy, notice: undefined } : { heldBy });
    if (heldBy) break;

    if (!reply || isRefused(reply)) await refresh();
    else showView(guess.puzzleId, reply.view);
    if (reply) replies.push({ guess, reply });
    const notice = reply ? guessesNotice(isBacklog ? replies : replies.slice(-1)) : state.notice;
    update({ unsent: state.unsent.filter((other) => other !== sending), notice });
  }
  isSending = false;
}

async function send(guess: Guess) {
  const { id, puzzleId, word } = guess;
  const reply = await post('guess', { id, puzzleId, words: word });
  if (!isRefused(reply) || !holdReasonOf(reply)) deleteWaiting(guess);
  return reply;
}

/** Returns why a refused word must be retried, if it must. The retry keeps the id, in case the word did arrive. */
function holdReasonOf({ refusal }: Refused): typeof state.heldBy {
  if (refusal === 'over-limit') return 'limit';
  return ['failed', 'busy', 'game-off', 'dead-link'].includes(refusal) ? 'connection' : undefined;
}
