// Keeps the page's view of the puzzle current.
import type { PlayerView } from '../../rules/views.ts';
import { get, isRefused } from './ask.ts';
import { NO_DRAFT } from './draft.ts';
import { say } from './say.ts';
import { state, update } from './state.ts';

export async function refresh(): Promise<void> {
  const before = state.today;
  const today = await get('today', {});
  if (isRefused(today)) return;
  const shown = state.today;
  if (shown && today.puzzleId > shown.puzzleId) {
    const text = say.puzzle.replaced(shown.view.number);
    update({ today, draft: NO_DRAFT, turns: 0, notice: { tone: 'plain', head: say.page.board.newPuzzle, text } });
  } else if (shown === before) {
    // Otherwise a move was answered meanwhile, and its view may be the newer.
    update({ today });
  }
}

/** Takes the view that came with a move's answer, unless its puzzle has since given way to the next. */
export function showView(puzzleId: number, view: PlayerView): void {
  if (state.today?.puzzleId === puzzleId) update({ today: { ...state.today, view } });
}
