// Sends guesses one at a time, in order. Each word is kept, even across a reload, until the server replies to it.
import type { Refused } from '../calls.ts';
import { NO_DRAFT } from './draft.ts';
import { token } from './link.ts';
import { type GuessReply, guessesNotice } from './notices.ts';
import { isRefused, newId, post } from './requests.ts';
import { type Guess, state, update } from './state.ts';
import { readStored, writeStored } from './storage.ts';
import { refresh, showView } from './today.ts';

/** The key includes the token, so that words traced with one link are never sent with another. */
const STORAGE_KEY = `waiting ${token}`;

let isSending = false;

export const restoreUnsent = (): void => update({ unsent: readStored('sessionStorage', STORAGE_KEY) ?? [] });

function setUnsent(unsent: Guess[]): void {
  writeStored('sessionStorage', STORAGE_KEY, unsent);
  update({ unsent });
}

/** Queues the draft as a guess. A single letter is taken for a slip of the finger, and is only cleared. */
export function submitDraft(): void {
  const { draft, today, unsent } = state;
  update({ draft: NO_DRAFT, notice: undefined });
  if (!today || draft.word.length < 2) return;
  setUnsent([...unsent, { ...draft, id: newId(), puzzleId: today.puzzleId }]);
  void sendUnsent();
}

export async function sendUnsent(): Promise<void> {
  if (isSending) return;
  isSending = true;
  // Replies to a backlog arrive too fast to read one by one, so they share one summary.
  const isBacklog = state.unsent.length > 1;
  const replies: GuessReply[] = [];
  for (let [guess] = state.unsent; guess; [guess] = state.unsent) {
    const { id, puzzleId, word } = guess;
    const reply = await post('guess', { id, puzzleId, words: word });
    const heldBy = isRefused(reply) ? holdReasonOf(reply) : undefined;
    update(heldBy && !state.heldBy ? { heldBy, notice: undefined } : { heldBy });
    if (heldBy) break;

    if (isRefused(reply)) await refresh();
    else showView(puzzleId, reply.view);
    replies.push({ guess, reply });
    setUnsent(state.unsent.slice(1));
    update({ notice: guessesNotice(isBacklog ? replies : replies.slice(-1)) });
  }
  isSending = false;
}

/** Returns why a refused word must be retried, if it must. The retry keeps the id, in case the word did arrive. */
function holdReasonOf({ refusal }: Refused): typeof state.heldBy {
  if (refusal === 'over-limit') return 'limit';
  return state.connection === 'up' ? undefined : 'connection';
}
