// Keeps the page's view of its board current, whether that is the daily, a round or a practice.

import { KINDS } from '../../rules/kinds.ts';
import type { PlayerView } from '../../rules/views.ts';
import type { Today, WhichBoard } from '../calls.ts';
import { beforeReload } from './browser/history.ts';
import { celebrateFinish } from './finish.ts';
import { followLanguage } from './language.ts';
import { get, isRefused } from './requests.ts';
import { announceRounds } from './rounds.ts';
import { say } from './say.ts';
import { type Notice, state, update } from './state.ts';
import { NO_DRAFT } from './tracing/draft.ts';

const boardOf = ({ view }: Today): WhichBoard => (view.kind === 'daily' ? 'daily' : view.id);

export const getBoard = (board?: WhichBoard) => get('today', board ? { board } : {}).then(followLanguage);

export async function refresh(): Promise<void> {
  const before = state.today;
  await (before ? refreshBoard(before) : showFirstBoard());
  if (state.today && state.connection === 'up') await announceRounds(before, state.today);
}

/** Shows what the tab showed before a reload, or else the board that the player last opened. */
async function showFirstBoard(): Promise<void> {
  const memory = beforeReload.signIn === state.signIn?.key ? beforeReload : {};
  let today = await getBoard(memory.isSideBoard ? memory.puzzleId : undefined);
  if (isRefused(today) && today.refusal === 'no-such-puzzle') today = await getBoard();
  if (isRefused(today) || state.today) return;
  const { tab = firstTabOf(today), isSheetOpen = false } = memory;
  const rotations = (memory.puzzleId === today.puzzleId && memory.rotations) || 0;
  update({ today, receivedAt: Date.now(), tab, isSheetOpen, rotations });
}

async function refreshBoard(before: Today): Promise<void> {
  const today = await getBoard(boardOf(before));
  const shown = state.today;
  if (!shown || boardOf(shown) !== boardOf(before)) return;
  if (isRefused(today)) return today.refusal === 'no-such-puzzle' ? leaveReplacedPractice() : undefined;

  if (today.puzzleId > shown.puzzleId) {
    const text = say.puzzle.replaced(shown.view.number);
    return showBoard(today, { tone: 'plain', headline: say.page.board.newPuzzle, text });
  }
  // If the state changed during the request, a turn's reply may have brought a newer view, so that view is kept.
  const newest = shown === before ? today : { ...today, puzzleId: shown.puzzleId, view: shown.view };
  update({ today: newest, receivedAt: Date.now() });
  celebrateFinish(shown.view, newest.view);
}

/** Returns to the daily when the shown practice has been replaced by another, started in chat or another tab. */
async function leaveReplacedPractice(): Promise<void> {
  const today = await getBoard('daily');
  if (!isRefused(today)) showBoard(today, { tone: 'plain', text: `${say.page.past.replaced} ${say.past.backOnToday}` });
}

const firstTabOf = ({ view }: Today) => (KINDS[view.kind].isRace ? 'scores' : 'words');

/** Shows a different board, and resets the draft and the rotation. */
export function showBoard(today: Today, notice?: Notice): void {
  const isNextDaily = today.view.kind === 'daily' && state.today?.view.kind === 'daily';
  const tab = isNextDaily ? state.tab : firstTabOf(today);
  // A card or a question is about the old board.
  const dialog = state.dialog === 'welcome' || state.dialog === 'account' ? state.dialog : undefined;
  update({ today, receivedAt: Date.now(), draft: NO_DRAFT, rotations: 0, notice, tab, dialog });
}

/** Shows the view from a turn's reply, unless the page has since switched to another puzzle. */
export function showView(puzzleId: number, view: PlayerView): void {
  const before = state.today;
  if (before?.puzzleId !== puzzleId) return;
  update({ today: { ...before, view } });
  celebrateFinish(before.view, view);
}
