// Switches between the daily, a round and a practice. The player's guesses in chat then go to the same board.
import { languageLine } from '../../chat/views/lines.ts';
import type { PostCalls, Refused, Today, WhichBoard } from '../calls.ts';
import { showNotice } from './actions.ts';
import { followLanguage } from './language.ts';
import { scrollToMessage } from './motion.ts';
import { pollLater } from './polling.ts';
import { isRefused, newId, post } from './requests.ts';
import { say, textOf } from './say.ts';
import { state, update } from './state.ts';
import { showBoard, showView } from './today.ts';

let isSwitching = false;

async function switchTo(request: () => Promise<Today | Refused>): Promise<void> {
  if (isSwitching) return;
  isSwitching = true;
  const reply = await request().then(followLanguage);
  isSwitching = false;
  if (isRefused(reply)) return showNotice({ tone: 'refused', text: reply.message });
  const [opened, inLanguage] = [say.page.board.opened[reply.view.kind], languageLine(say, reply.view)];
  showBoard(reply, { tone: 'plain', text: inLanguage ? `${opened} ${textOf(inLanguage)}` : opened });
  scrollToMessage();
  pollLater();
}

export const openBoard = (board: WhichBoard): Promise<void> => switchTo(() => post('open', { board }));

export const practise = (wanted: Omit<PostCalls['practice']['ask'], 'id'> = {}): Promise<void> =>
  switchTo(() => post('practice', { id: newId(), ...wanted }));

export async function reveal({ puzzleId }: Today): Promise<void> {
  const reply = await post('reveal', { id: newId(), puzzleId });
  if (isRefused(reply)) return showNotice({ tone: 'refused', text: reply.message });
  showView(puzzleId, reply);
  if (state.today?.puzzleId !== puzzleId) return;
  update({ tab: 'words' });
  showNotice({ tone: 'plain', text: say.page.board.revealed });
}
