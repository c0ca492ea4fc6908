// What the page's buttons do.

import type { Refused, Today } from '../calls.ts';
import { wideScreen } from './browser/device.ts';
import { closeSheet, openSheet } from './browser/history.ts';
import { scrollToBoard } from './browser/motion.ts';
import { isRefused, isWorthRetrying, newId, post } from './requests.ts';
import { plainText, say } from './say.ts';
import { type Notice, state, type Tab, update } from './state.ts';
import { refresh, showView } from './today.ts';
import { NO_DRAFT } from './tracing/draft.ts';

/** Shows a notice, and closes any sheet that would hide it. */
export function showNotice(notice: Notice): void {
  closeSheet();
  update({ notice, draft: NO_DRAFT });
  scrollToBoard();
}

const failureNotice = (refused: Refused, retry: () => Promise<void>): Notice => ({
  tone: 'refused',
  text: refused.message,
  retry: isWorthRetrying(refused) ? retry : undefined,
});

export const showFailure = (refused: Refused, retry: () => Promise<void>): void =>
  showNotice(failureNotice(refused, retry));

export const openTab = (tab: Tab): void => (wideScreen.matches ? update({ tab }) : openSheet(tab));

/** A second press of Hint within this time is ignored. */
const DOUBLE_PRESS_MS = 300;

/** The next hint's id. It is reused after a failure, so that retrying after a lost reply spends no second hint. */
let hintId = newId();
let isHinting = false;

export async function takeHint(wantsAnother: boolean): Promise<void> {
  if (!state.today || isHinting) return;
  isHinting = true;
  update({ notice: undefined, draft: NO_DRAFT });
  const pause = new Promise((resolve) => setTimeout(resolve, DOUBLE_PRESS_MS));
  const notice = await requestHint(state.today, wantsAnother);
  // The player may have started another word by now, so this does not clear the draft.
  if (notice) update({ notice });
  await pause;
  isHinting = false;
}

/** Requests a hint, which then appears under the board. Returns a notice if there is no new hint to show. */
async function requestHint({ puzzleId, view: before }: Today, wantsAnother: boolean): Promise<Notice | undefined> {
  const reply = await post('hint', { id: hintId, puzzleId, wantsAnother });
  if (!isRefused(reply)) showView(puzzleId, reply);
  else if (reply.refusal === 'duplicate' || reply.refusal === 'closed') await refresh();
  else return failureNotice(reply, () => takeHint(wantsAnother));
  hintId = newId();
  if (state.today?.puzzleId !== puzzleId) return undefined;
  const { hint, hintsLeft, bonusWordsToHint, missingLengths } = state.today.view;
  if (missingLengths.length === 0) return { tone: 'plain', text: say.hint.allFound };
  if (hintsLeft === 0 && before.hintsLeft === 0) return { tone: 'plain', text: say.hint.noneLeft(bonusWordsToHint) };
  const isSame = JSON.stringify(hint) === JSON.stringify(before.hint);
  return isSame ? { tone: 'plain', text: plainText(say.hint.noOtherWord) } : undefined;
}

export async function suggest(suggestion: NonNullable<Notice['suggestion']>): Promise<void> {
  const { notice } = state;
  const reply = await post('suggest', { id: newId(), ...suggestion });
  // The player may have gone on by now, so this neither replaces a newer notice nor clears the draft.
  if (state.notice && state.notice !== notice) return;
  if (isRefused(reply)) update({ notice: failureNotice(reply, () => suggest(suggestion)) });
  else update({ notice: { tone: 'plain', text: say.suggestions.outcome(reply.outcome, suggestion.word) } });
}

/** Rotates the board and clears the notice, because any row that the notice names has moved. */
export const rotate = (): void => update({ rotations: state.rotations + 1, notice: undefined });
