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
  if (isRefused(today)) return today.refusal === 'no-such-puzzle' ? leaveReplaced() : undefined;

  if (!shown) return showBoard(today);
  if (today.puzzleId > shown.puzzleId) {
    const text = say.puzzle.replaced(shown.view.number);
    return showBoard(today, { tone: 'plain', head: say.page.board.newPuzzle, text });
  }
  // Otherwise a move was answered meanwhile, and its view may be the newer.
  const newest = shown === before ? today : { ...today, puzzleId: shown.puzzleId, view: shown.view };
  update({ today: newest, heardAt: performance.now(), notice: roundNotice(shown, newest) ?? state.notice });
}

/** A new practice, begun in chat or in another tab, has taken this one's place. */
async function leaveReplaced(): Promise<void> {
  const today = await get('today', { board: 'daily' }).then(followLanguage);
  if (!isRefused(today)) showBoard(today, { tone: 'plain', text: `${say.page.past.replaced} ${say.past.backOnToday}` });
}

/** Puts another board in the place of the one that is shown. */
export function showBoard(today: Today, notice?: Notice): void {
  const { kind } = today.view;
  const isSameKind = kind === 'daily' && state.today?.view.kind === kind;
  const tab = isSameKind ? state.tab : KINDS[kind].isRace ? 'scores' : 'words';
  update({ today, heardAt: performance.now(), draft: NO_DRAFT, turns: 0, notice, tab });
}

/** Takes the view that came with a move's answer, unless another board has since been shown. */
export function showView(puzzleId: number, view: PlayerView): void {
  if (state.today?.puzzleId === puzzleId) update({ today: { ...state.today, view } });
}
