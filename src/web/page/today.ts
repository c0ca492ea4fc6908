// Keeps the page's view of its board current, whether that is the daily, a round or a practice.

import { KINDS } from '../../rules/kinds.ts';
import type { PlayerView } from '../../rules/views.ts';
import type { Today, WhichBoard } from '../calls.ts';
import { NO_DRAFT } from './draft.ts';
import { followLanguage } from './language.ts';
import { roundNotice } from './notices.ts';
import { get, isRefused } from './requests.ts';
import { say } from './say.ts';
import { type Notice, state, update } from './state.ts';

const boardOf = ({ view }: Today): WhichBoard => (view.kind === 'daily' ? 'daily' : view.id);

export async function refresh(): Promise<void> {
  const before = state.today;
  const today = await get('today', before ? { board: boardOf(before) } : {}).then(followLanguage);
  const shown = state.today;
  if (shown && (!before || boardOf(shown) !== boardOf(before))) return;
  if (isRefused(today)) return today.refusal === 'no-such-puzzle' ? leaveReplacedPractice() : undefined;

  if (!shown) return showBoard(today);
  if (today.puzzleId > shown.puzzleId) {
    const text = say.puzzle.replaced(shown.view.number);
    return showBoard(today, { tone: 'plain', headline: say.page.board.newPuzzle, text });
  }
  // If the state changed during the request, a turn's reply may have brought a newer view, so that view is kept.
  const newest = shown === before ? today : { ...today, puzzleId: shown.puzzleId, view: shown.view };
  update({ today: newest, receivedAt: performance.now(), notice: roundNotice(shown, newest) ?? state.notice });
}

/** Returns to the daily when the shown practice has been replaced by another, started in chat or another tab. */
async function leaveReplacedPractice(): Promise<void> {
  const today = await get('today', { board: 'daily' }).then(followLanguage);
  if (!isRefused(today)) showBoard(today, { tone: 'plain', text: `${say.page.past.replaced} ${say.past.backOnToday}` });
}

/** Shows a different board, and resets the draft and the rotation. */
export function showBoard(today: Today, notice?: Notice): void {
  const { kind } = today.view;
  const isSameKind = kind === 'daily' && state.today?.view.kind === kind;
  const tab = isSameKind ? state.tab : KINDS[kind].isRace ? 'scores' : 'words';
  update({ today, receivedAt: performance.now(), draft: NO_DRAFT, rotations: 0, notice, tab });
}

/** Shows the view from a turn's reply, unless the page has since switched to another puzzle. */
export function showView(puzzleId: number, view: PlayerView): void {
  if (state.today?.puzzleId === puzzleId) update({ today: { ...state.today, view } });
}
