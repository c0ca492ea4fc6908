// What the page's buttons do.
import type { PlayerView } from '../../rules/views.ts';
import { findPath } from '../../search/search.ts';
import { isRefused, newId, post } from './ask.ts';
import { turned } from './cells.ts';
import { NO_DRAFT } from './draft.ts';
import { headed, hintPattern, hintSentences } from './notices.ts';
import { say, textOf } from './say.ts';
import { bringIntoView } from './scroll.ts';
import { type Notice, state, update } from './state.ts';
import { refresh, showView } from './today.ts';

export function tell(notice: Notice): void {
  update({ notice, draft: NO_DRAFT });
  bringIntoView();
}

/** It is kept until it is answered, so that a double press, or a press after a lost answer, spends one hint. */
let hintId = newId();

export async function takeHint(wantsAnother: boolean): Promise<void> {
  if (!state.today) return;
  const { puzzleId, view: before } = state.today;
  const reply = await post('hint', { id: hintId, puzzleId, wantsAnother });
  if (isRefused(reply) && reply.refusal === 'closed') return refresh();
  if (isRefused(reply) && reply.refusal !== 'duplicate') return tell({ tone: 'refused', text: reply.message });
  hintId = newId();
  if (isRefused(reply)) await refresh();
  else showView(puzzleId, reply);
  const { view } = state.today;
  const isNothingNew = view.hintsLeft === 0 && before.hintsLeft === 0;
  tell(isNothingNew && view.missingLengths.length > 0 ? noHintsNotice(view) : hintNotice(view));
}

const noHintsNotice = ({ hint, targetsToNextHint }: PlayerView): Notice => ({
  tone: 'plain',
  head: hint && hintPattern(hint),
  text: say.hint.noneLeft(targetsToNextHint),
});

function hintNotice({ hint, rows }: PlayerView): Notice {
  if (!hint) return { tone: 'plain', text: say.hint.allFound };
  return { tone: 'plain', head: hintPattern(hint), text: hintSentences(hint, turned(rows, state.turns)).at(-1) };
}

/** The trail shows at once, and the meaning when it comes. */
export async function showWord(rows: string[], word: string): Promise<void> {
  const notice: Notice = { tone: 'plain', head: word, trail: findPath(rows, word) ?? [] };
  tell(notice);
  const reply = await post('meaning', { word });
  if (state.notice !== notice) return;
  if (isRefused(reply)) return tell({ ...notice, text: reply.message });
  const { base = word, meaning } = reply;
  if (!meaning) return tell({ ...notice, text: say.page.words.noMeaning });
  tell({ ...notice, ...headed(word, textOf(say.define.meaning(word, base, meaning))) });
}

/** A notice may name a row, which would no longer be true. */
export const rotate = (): void => update({ turns: state.turns + 1, notice: undefined });
