// Switches between the daily, a round and a practice. The player's guesses in chat then go to the same board.

import { languageLine } from '../../chat/views/lines.ts';
import type { PostCalls, Refused, Today, WhichBoard } from '../calls.ts';
import { openTab, showFailure, showNotice } from './actions.ts';
import { followLanguage } from './language.ts';
import { pollLater } from './polling.ts';
import { get, isRefused, newId, post } from './requests.ts';
import { awaitResult } from './rounds.ts';
import { say, textOf } from './say.ts';
import { state, update } from './state.ts';
import { getBoard, showBoard, showView } from './today.ts';
import { sendUnsent } from './unsent-words.ts';

let isSwitching = false;

async function switchTo(request: () => Promise<Today | Refused>): Promise<void> {
  if (isSwitching) return;
  isSwitching = true;
  const reply = await request().then(followLanguage);
  isSwitching = false;
  if (isRefused(reply)) return showFailure(reply, () => switchTo(request));
  const { view, round } = reply;
  const { opened, revealed } = say.page.board;
  const inLanguage = languageLine(say, view);
  const sentence = view.settled ? view.missed?.length && revealed : opened[view.kind];
  showBoard(reply);
  showNotice({ tone: 'plain', text: [sentence, inLanguage && textOf(inLanguage)].filter(Boolean).join(' ') });
  if (round) awaitResult(round);
  pollLater();
}

export const openBoard = (board: WhichBoard): Promise<void> => switchTo(() => post('open', { board }));

/** Shows a round or a practice that is over. Guesses in chat do not follow, since they could not score there. */
export async function showFinished(puzzleId: number): Promise<void> {
  await switchTo(() => getBoard(puzzleId));
  if (state.today?.puzzleId === puzzleId) openTab('words');
}

/** Starts a practice, and asks first if that would replace an unfinished one. With no options, it carries one on. */
export async function practise(wanted: Omit<PostCalls['practice']['ask'], 'id'> = {}): Promise<void> {
  // The server is asked each time, because the player may have started a practice in chat.
  const reply = await get('side-boards', {});
  if (isRefused(reply)) return showFailure(reply, () => practise(wanted));
  const id = newId();
  const start = () => switchTo(() => post('practice', { id, ...wanted }).then(orOpenedBoard));
  const { practice } = reply;
  const isAnother = wanted.puzzle === undefined ? wanted.size !== undefined : wanted.puzzle !== practice?.copyOf;
  if (!practice || practice.settled || !isAnother) return start();
  update({ dialog: { ...say.page.questions.replace, onYes: start } });
}

/** A duplicate means that the practice was started, and only the reply was lost. */
const orOpenedBoard = (reply: Today | Refused) =>
  isRefused(reply) && reply.refusal === 'duplicate' ? getBoard() : reply;

export const askToReveal = ({ puzzleId }: Today): void =>
  update({ dialog: { ...say.page.questions.reveal, onYes: () => reveal(puzzleId) } });

async function reveal(puzzleId: number): Promise<void> {
  // A word that is still on its way would arrive too late to score.
  await sendUnsent();
  const notNow: Refused = { refusal: 'failed', message: say.page.offline.notNow };
  const reply = state.heldBy ? notNow : await post('reveal', { id: newId(), puzzleId });
  if (isRefused(reply)) return showFailure(reply, () => reveal(puzzleId));
  showView(puzzleId, reply);
  if (state.today?.puzzleId !== puzzleId) return;
  showNotice({ tone: 'plain', text: say.page.board.revealed });
  openTab('words');
}
