// What the page's buttons do.

import { spelledIn } from '../../chat/views/lines.ts';
import { findPath } from '../../engine/search/search.ts';
import type { PlayerView } from '../../rules/views.ts';
import type { Today } from '../calls.ts';
import { rotated } from './cells.ts';
import { NO_DRAFT } from './draft.ts';
import { scrollToMessage } from './motion.ts';
import { hintMark, hintPattern, hintSentences, splitHeadline } from './notices.ts';
import { isRefused, newId, post } from './requests.ts';
import { say, textOf } from './say.ts';
import { type Notice, state, update } from './state.ts';
import { themeMarkOf } from './theme-words.ts';
import { refresh, showView } from './today.ts';

export function showNotice(notice: Notice): void {
  update({ notice, draft: NO_DRAFT });
  scrollToMessage();
}

/** A second press of Hint within this time is ignored. */
const DOUBLE_PRESS_MS = 400;

/** The next hint's id. It is reused after a failure, so that retrying after a lost reply spends no second hint. */
let hintId = newId();

export async function takeHint(wantsAnother: boolean): Promise<void> {
  if (!state.today || state.isHinting) return;
  update({ isHinting: true, notice: undefined, draft: NO_DRAFT });
  scrollToMessage();
  const pause = new Promise((resolve) => setTimeout(resolve, DOUBLE_PRESS_MS));
  const notice = await requestHint(state.today, wantsAnother);
  // The player may have started another word by now, so this neither clears the draft nor scrolls.
  if (notice) update({ notice });
  await pause;
  update({ isHinting: false });
}

/** Requests a hint and returns its notice, or undefined if another puzzle is now shown, with its own notice. */
async function requestHint({ puzzleId, view: before }: Today, wantsAnother: boolean): Promise<Notice | undefined> {
  const reply = await post('hint', { id: hintId, puzzleId, wantsAnother });
  if (!isRefused(reply)) showView(puzzleId, reply);
  else if (reply.refusal === 'duplicate' || reply.refusal === 'closed') await refresh();
  else return { tone: 'refused', text: reply.message };
  hintId = newId();
  if (state.today?.puzzleId !== puzzleId) return undefined;
  const { view } = state.today;
  const hadNoHints = view.hintsLeft === 0 && before.hintsLeft === 0;
  return hadNoHints && view.missingLengths.length > 0 ? noHintsNotice(view) : hintNotice(view);
}

const noHintsNotice = ({ hint, language, bonusWordsToHint }: PlayerView): Notice => ({
  tone: 'plain',
  headline: hint && hintPattern(hint),
  language,
  themeMark: hint && hintMark(hint),
  text: say.hint.noneLeft(bonusWordsToHint),
});

function hintNotice({ hint, rows, language }: PlayerView): Notice {
  if (!hint) return { tone: 'plain', text: say.hint.allFound };
  const text = hintSentences(hint, rotated(rows, state.rotations)).at(-1);
  return { tone: 'plain', headline: hintPattern(hint), language, text, themeMark: hintMark(hint) };
}

/** Shows a word's trail at once, and adds its definition when the server replies. */
export async function showWord(view: PlayerView, word: string): Promise<void> {
  const { rows, language } = view;
  const trail = findPath(rows, word) ?? [];
  const headline = spelledIn(view, word);
  const notice: Notice = { tone: 'plain', headline, language, trail, themeMark: themeMarkOf(view, word) };
  showNotice(notice);
  const reply = await post('meaning', { word: headline, language, theme: view.theme?.title });
  if (state.notice !== notice) return;
  if (isRefused(reply)) return showNotice({ ...notice, text: reply.message });
  const { base, meaning } = reply;
  if (!meaning) return showNotice({ ...notice, text: say.page.words.noMeaning, hasLookUp: true });
  showNotice({ ...notice, ...splitHeadline(headline, textOf(say.define.meaning(headline, { base, meaning }))) });
}

export async function suggest({ word, puzzleId }: NonNullable<Notice['suggestion']>): Promise<void> {
  const { notice } = state;
  const reply = await post('suggest', { id: newId(), puzzleId, word });
  // The player may have gone on by now, so this neither replaces a newer notice nor clears the draft.
  if (state.notice && state.notice !== notice) return;
  if (isRefused(reply)) update({ notice: { tone: 'refused', text: reply.message } });
  else update({ notice: { tone: 'plain', text: say.suggestions.outcome(reply.outcome, word) } });
}

/** Rotates the board and clears the notice, because any row that the notice names has moved. */
export const rotate = (): void => update({ rotations: state.rotations + 1, notice: undefined });
