// Keeps the page's view of its board current, whether that is the daily, a round or a practice.

import { KINDS } from '../../rules/kinds.ts';
import type { PlayerView } from '../../rules/views.ts';
import type { Today, WhichBoard } from '../calls.ts';
import { browserNow } from './browser/clock.ts';
import { beforeReload, isOnSheetEntry } from './browser/history.ts';
import { celebrateFinish } from './finish.ts';
import { followLanguage } from './language.ts';
import { get, isRefused } from './requests.ts';
import { say } from './say.ts';
import { type Notice, state, update } from './state.ts';
import { NO_DRAFT } from './tracing/draft.ts';

const boardOf = ({ view }: Today): WhichBoard => (view.kind === 'daily' ? 'daily' : view.id);

export const getBoard = (board?: WhichBoard) => get('today', board ? { board } : {}).then(followLanguage);

export const refresh = (): Promise<void> => (state.today ? refreshBoard(state.today) : showFirstBoard());

/** Whether a round or a practice that is over should make way for a daily that has opened since it was shown. */
const isOutdated = ({ view, dailyNumber }: Today, dailyThen = dailyNumber) =>
  view.kind !== 'daily' && view.settled && dailyNumber > dailyThen;

/** Shows what the tab showed before a reload, or else the board that the player last opened. */
async function showFirstBoard(): Promise<void> {
  const memory = beforeReload.signIn === state.signIn?.key ? beforeReload : {};
  let today = await getBoard(memory.isSideBoard ? memory.puzzleId : undefined);
  if (isRefused(today) ? today.refusal === 'no-such-puzzle' : isOutdated(today, memory.dailyNumber))
    today = await getBoard();
  if (isRefused(today) || state.today) return;
  const { tab = firstTabOf(today) } = memory;
  const rotations = (memory.puzzleId === today.puzzleId && memory.rotations) || 0;
  update({ today, receivedAt: browserNow(), tab, isSheetOpen: isOnSheetEntry(), rotations });
}

async function refreshBoard(before: Today): Promise<void> {
  const today = await getBoard(boardOf(before));
  const shown = state.today;
  if (!shown || boardOf(shown) !== boardOf(before)) return;
  if (isRefused(today)) return today.refusal === 'no-such-puzzle' ? returnToDaily(say.page.past.replaced) : undefined;
  if (isOutdated(today, shown.dailyNumber)) return returnToDaily();

  if (today.puzzleId > shown.puzzleId) {
    const text = say.puzzle.replaced(shown.view.number);
    return showBoard(today, { tone: 'plain', headline: say.page.board.newPuzzle, text });
  }
  // If the state changed during the request, a turn's reply may have brought a newer view, so that view is kept.
  const newest = shown === before ? today : { ...today, puzzleId: shown.puzzleId, view: shown.view };
  update({ today: newest, receivedAt: browserNow() });
  celebrateFinish(shown.view, newest.view);
}

/** Leaves a side board that is over, or that has been replaced by a practice started in chat or in another tab. */
async function returnToDaily(reason = ''): Promise<void> {
  const today = await getBoard('daily');
  if (!isRefused(today)) showBoard(today, { tone: 'plain', text: `${reason} ${say.past.backOnToday}`.trim() });
}

const firstTabOf = ({ view }: Today) => (KINDS[view.kind].isRace ? 'scores' : 'words');

/** Shows a different board, and resets the draft and the rotation. */
export function showBoard(today: Today, notice?: Notice): void {
  const isNextDaily = today.view.kind === 'daily' && state.today?.view.kind === 'daily';
  const tab = isNextDaily ? state.tab : firstTabOf(today);
  // A card or a question is about the old board.
  const dialog = state.dialog === 'welcome' || state.dialog === 'account' ? state.dialog : undefined;
  update({ today, receivedAt: browserNow(), draft: NO_DRAFT, rotations: 0, notice, tab, dialog });
}

/** Shows the view from a turn's reply, unless the page has since switched to another puzzle. */
export function showView(puzzleId: number, view: PlayerView): void {
  const before = state.today;
  if (before?.puzzleId !== puzzleId) return;
  update({ today: { ...before, view } });
  celebrateFinish(before.view, view);
}
