// Traced words wait here, through reloads, until the bot has answered each. They go one at a time, in order.
import type { Refused } from '../calls.ts';
import { NO_DRAFT } from './draft.ts';
import { token } from './link.ts';
import { type Answered, answersNotice } from './notices.ts';
import { isRefused, newId, post } from './requests.ts';
import { state, type Traced, update } from './state.ts';
import { recall, remember } from './storage.ts';
import { refresh, showView } from './today.ts';

/** Words that were traced under one link must never be sent under another. */
const KEY = `waiting ${token}`;

let isSending = false;

export const recallWaiting = (): void => update({ waiting: recall('sessionStorage', KEY) ?? [] });

function setWaiting(waiting: Traced[]): void {
  remember('sessionStorage', KEY, waiting);
  update({ waiting });
}

/** Guesses the draft. One letter is a slip of the finger, and is only cleared. */
export function guess(): void {
  const { draft, today, waiting } = state;
  update({ draft: NO_DRAFT, notice: undefined });
  if (!today || draft.word.length < 2) return;
  setWaiting([...waiting, { ...draft, id: newId(), puzzleId: today.puzzleId }]);
  void sendWaiting();
}

export async function sendWaiting(): Promise<void> {
  if (isSending) return;
  isSending = true;
  // Words that were held are answered too fast to read one by one.
  const isBacklog = state.waiting.length > 1;
  const answers: Answered[] = [];
  for (let [traced] = state.waiting; traced; [traced] = state.waiting) {
    const { id, puzzleId, word } = traced;
    const reply = await post('guess', { id, puzzleId, words: word });
    const heldBy = isRefused(reply) ? holdOf(reply) : undefined;
    update(heldBy && !state.heldBy ? { heldBy, notice: undefined } : { heldBy });
    if (heldBy) break;

    if (isRefused(reply)) await refresh();
    else showView(puzzleId, reply.view);
    answers.push({ traced, reply });
    setWaiting(state.waiting.slice(1));
    update({ notice: answersNotice(isBacklog ? answers : answers.slice(-1)) });
  }
  isSending = false;
}

/** A word that was not judged is sent again, with the same id in case it did arrive. */
function holdOf({ refusal }: Refused): typeof state.heldBy {
  if (refusal === 'over-limit') return 'limit';
  return state.connection === 'up' ? undefined : 'connection';
}
