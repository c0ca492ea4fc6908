// What the page's buttons do.

import { findPath } from '../../engine/search/search.ts';
import type { PlayerView } from '../../rules/views.ts';
import type { Today } from '../calls.ts';
import { turned } from './cells.ts';
import { NO_DRAFT } from './draft.ts';
import { bringIntoView } from './motion.ts';
import { headed, hintPattern, hintSentences } from './notices.ts';
import { isRefused, newId, post } from './requests.ts';
import { say, textOf } from './say.ts';
import { type Notice, state, update } from './state.ts';
import { refresh, showView } from './today.ts';

export function tell(notice: Notice): void {
  update({ notice, draft: NO_DRAFT });
  bringIntoView();
}

/** Presses closer than this are one. */
const DOUBLE_PRESS_MS = 400;

/** It is kept until it is answered, so that a press after a lost answer spends no second hint. */
let hintId = newId();

export async function takeHint(wantsAnother: boolean): Promise<void> {
  if (!state.today || state.isHinting) return;
  update({ isHinting: true, notice: undefined, draft: NO_DRAFT });
  bringIntoView();
  const pause = new Promise((resolve) => setTimeout(resolve, DOUBLE_PRESS_MS));
  const notice = await askForHint(state.today, wantsAnother);
  // Another word may be under way by now, so the draft and the board are left alone.
  if (notice) update({ notice });
  await pause;
  update({ isHinting: false });
}

/** Undefined if the puzzle has changed over, which is the greater news. */
async function askForHint({ puzzleId, view: before }: Today, wantsAnother: boolean): Promise<Notice | undefined> {
  const reply = await post('hint', { id: hintId, puzzleId, wantsAnother });
  if (!isRefused(reply)) showView(puzzleId, reply);
  else if (reply.refusal === 'duplicate' || reply.refusal === 'closed') await refresh();
  else return { tone: 'refused', text: reply.message };
  hintId = newId();
  if (state.today?.puzzleId !== puzzleId) return undefined;
  const { view } = state.today;
  const isNothingNew = view.hintsLeft === 0 && before.hintsLeft === 0;
  return isNothingNew && view.missingLengths.length > 0 ? noHintsNotice(view) : hintNotice(view);
}

const noHintsNotice = ({ hint, language, targetsToNextHint }: PlayerView): Notice => ({
  tone: 'plain',
  head: hint && hintPattern(hint),
  language,
  text: say.hint.noneLeft(targetsToNextHint),
});

function hintNotice({ hint, rows, language }: PlayerView): Notice {
  if (!hint) return { tone: 'plain', text: say.hint.allFound };
  const text = hintSentences(hint, turned(rows, state.turns)).at(-1);
  return { tone: 'plain', head: hintPattern(hint), language, text };
}

/** The trail shows at once, and the meaning when it comes. */
export async function showWord({ rows, language }: PlayerView, word: string): Promise<void> {
  const notice: Notice = { tone: 'plain', head: word, language, trail: findPath(rows, word) ?? [] };
  tell(notice);
  const reply = await post('meaning', { word, language });
  if (state.notice !== notice) return;
  if (isRefused(reply)) return tell({ ...notice, text: reply.message });
  const { base = word, meaning } = reply;
  // Only English has definitions, so only there is a missing one worth a mention.
  if (!meaning) return tell({ ...notice, text: language === 'en' ? say.page.words.noMeaning : '', hasLookUp: true });
  tell({ ...notice, ...headed(word, textOf(say.define.meaning(word, base, meaning))) });
}

/** A notice may name a row, which would no longer be true. */
export const rotate = (): void => update({ turns: state.turns + 1, notice: undefined });
