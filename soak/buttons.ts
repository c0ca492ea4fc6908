// One player's presses of Hint and Guess, on posts and on private replies, and the forms that Guess opens.
import { decodeAction, postOf } from '../src/chat/action.ts';
import { pick } from '../src/engine/designer/random.ts';
import type { Answer, Message } from './chat.ts';
import type { PlatformName } from './plan.ts';
import { boardIn } from './replies.ts';
import { callerFor, type Member, type Table } from './table.ts';
import { chooseWords } from './words.ts';

/** How many boards a player keeps a private reply for. The older ones have often closed. */
const KEPT_REPLIES = 3;

/** A press, or the submission of a form. */
export interface Press {
  kind: 'hint' | 'guess' | 'form';
  platform: PlatformName;
  person: string;
  /** The rows of the board that the button or the form was shown with. */
  board: string;
  isOnPost: boolean;
  /** The button or the form was shown before the last restore. */
  isOld: boolean;
  answer: string;
}

/** A message or a form that the player has in view, and the era in which they were shown it. */
interface Shown {
  board: string;
  table: Table;
}

type Kept = Shown & { message: Message; isOnPost: boolean };

export type Buttons = ReturnType<typeof createButtons>;

/** What the player has in view lasts through kills and restores. */
export function createButtons(member: Member) {
  const { chat, channelKey, person, random } = member;
  let replies: Kept[] = [];
  let post: Kept | undefined;
  let form: (Shown & Pick<Required<Answer>, 'submit'>) | undefined;

  function keepReply({ message, text }: Answer, table: Table): void {
    const board = boardIn(text);
    if (!message || !board) return;
    const others = replies.filter((reply) => reply.board !== board);
    replies = [...others, { board, table, message, isOnPost: false }].slice(-KEPT_REPLIES);
  }

  function note(kind: Press['kind'], shown: Shown, isOnPost: boolean, answer: Answer, table: Table): void {
    const [board, isOld] = [shown.board, shown.table !== table];
    table.presses.push({ kind, platform: chat.name, person, board, isOnPost, isOld, answer: answer.text });
  }

  async function press(kept: Kept, kind: 'hint' | 'guess', table: Table): Promise<void> {
    // The answer takes a private reply's place.
    replies = replies.filter((reply) => reply !== kept);
    const buttonId = kept.message.buttonIds.find((id) => decodeAction(id).command === kind);
    if (!buttonId) return;
    const answer = await kept.message.press(callerFor(member, table), buttonId);
    note(kind, kept, kept.isOnPost, answer, table);
    if (answer.submit) form = { board: kept.board, table, submit: answer.submit };
    keepReply(answer, table);
  }

  async function submit(open: NonNullable<typeof form>, table: Table): Promise<void> {
    form = undefined;
    const puzzles = table.openPuzzles().filter(({ channel }) => channel === channelKey.channel);
    const puzzle = puzzles.find(({ board }) => board === open.board) ?? puzzles[0];
    const words = puzzle ? chooseWords(puzzle, random) : ['SEAT'];
    const answer = await open.submit(callerFor(member, table), words.join(' '));
    note('form', open, false, answer, table);
    table.guesses.push({ id: answer.callId, via: chat.name, inForm: true, person, words, replies: answer.replies });
  }

  /** The latest post of the channel's daily, if it was made in this era. */
  function findPost(table: Table): Kept | undefined {
    const daily = table.openPuzzles().find(({ channel, kind }) => channel === channelKey.channel && kind === 'daily');
    const posts = chat.postsIn(channelKey.channel).slice(table.earlierPosts.get(channelKey.channel));
    const message = posts.findLast(({ buttonIds: [id = ''] }) => {
      const action = decodeAction(id);
      return postOf(action)?.kind === 'daily' && action.puzzle === daily?.number;
    });
    return daily && message && { board: daily.board, table, message, isOnPost: true };
  }

  return {
    keepReply,

    /** Submits an open form or, after a restore, presses one old button. Says whether there was either. */
    async finishOff(table: Table): Promise<boolean> {
      if (form) return submit(form, table).then(() => true);
      const old = [...replies, post].find((kept) => kept && kept.table !== table);
      if (!old || old === post) post = findPost(table);
      if (old) await press(old, 'hint', table);
      return old !== undefined;
    },

    async pressAny(table: Table): Promise<void> {
      const inView = [...replies, ...(post ? [post] : [])];
      if (inView.length > 0) await press(pick(inView, random), pick(['hint', 'guess'] as const, random), table);
    },
  };
}
