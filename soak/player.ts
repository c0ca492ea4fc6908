// One person, who plays in one channel and on its page, and notes what each guess was told.
import { randomUUID } from 'node:crypto';
import { pick, shuffled } from '../src/engine/designer/random.ts';
import type { Kind } from '../src/rules/kinds.ts';
import { type PostCalls, STATUS } from '../src/web/calls.ts';
import type { Buttons } from './buttons.ts';
import type { Command } from './chat.ts';
import type { OpenPuzzle } from './database.ts';
import { callPage, readPageAnswer } from './page.ts';
import { REMINDER_TIME, ROUND_MINUTES, type Shard } from './plan.ts';
import { callerFor, type Member, type Table, takeTurns } from './table.ts';
import { chooseWords } from './words.ts';

const LONGEST_PAUSE_MS = 700;
const TOKEN = /\/play#([\w-]+)/;

export interface Player extends Member {
  /** Plays only in the evening, and so is there to be reminded. */
  isLatecomer: boolean;
  buttons: Buttons;
}

export function play(player: Player, table: Table): Promise<void> {
  const { chat, channelKey, person, isLatecomer, buttons, random } = player;
  const { bots, tally, guesses } = table;
  let board: Kind = 'daily';
  let token: string | undefined;
  let wantsReminder = isLatecomer;

  const send = (command: Command) => chat.send(callerFor(player, table), command);

  async function open(kind: Kind, command: Command): Promise<void> {
    const { replies } = await send(command);
    // Only a reply that shows a board reads as a judgement.
    if (replies.some((reply) => reply.kind === 'judged')) board = kind;
  }

  async function askForLink(): Promise<void> {
    const { raw } = await send({ name: 'board' });
    token = TOKEN.exec(raw)?.[1];
  }

  async function usePage(bot: Shard, path: string, move?: PostCalls['guess']['ask']) {
    const answer = await callPage(bots.of(bot), token ?? '', path, move);
    if (answer?.status === 200) tally.add('page calls answered');
    if (answer?.status === STATUS['dead-link']) token = undefined;
    return answer;
  }

  async function guessInChat(words: string[], isDeliveredTwice: boolean): Promise<void> {
    const answer = await send({ name: 'guess', options: { words: words.join(' ') }, isDeliveredTwice });
    guesses.push({ id: answer.callId, via: chat.name, person, words, replies: answer.replies });
    buttons.keepReply(answer, table);
  }

  async function guessOnPage(puzzleId: number, words: string[], isDeliveredTwice: boolean): Promise<void> {
    const move = { id: randomUUID(), puzzleId, words: words.join(' ') };
    const deliver = async (bot: Shard) => readPageAnswer(await usePage(bot, 'guess', move));
    const ready = shuffled(bots.shards, random).filter((bot) => bots.of(bot).isReady);
    const replies = await Promise.all(ready.slice(0, isDeliveredTwice ? 2 : 1).map(deliver));
    // As the page does, it sends an unanswered move again with the same id. A lone process gets its second delivery here too.
    const isUnanswered = replies.every(({ kind }) => kind === 'silence' || kind === 'in-doubt');
    if (isUnanswered || (isDeliveredTwice && ready.length === 1))
      replies.push(...(await Promise.all(ready.slice(-1).map(deliver))));
    guesses.push({ id: move.id, via: 'the page', person, puzzleId, words, replies });
  }

  async function guess(puzzle: OpenPuzzle): Promise<unknown> {
    const words = chooseWords(puzzle, random);
    const isDeliveredTwice = random() < 0.15;
    if (isDeliveredTwice) tally.add('guesses delivered twice');
    const inChat = () => guessInChat(words, isDeliveredTwice);
    const onPage = () => guessOnPage(puzzle.id, words, isDeliveredTwice);
    const onBoth = () => Promise.all([inChat(), onPage()]);
    return pick([inChat, inChat, inChat, onPage, onPage, onBoth], random)();
  }

  async function takeTurn(): Promise<unknown> {
    if (wantsReminder) {
      const { raw } = await send({ name: 'remind', options: { time: REMINDER_TIME, zone: 'UTC' } });
      wantsReminder = !raw.includes('Your reminders are on');
    }
    if (isLatecomer && table.act !== 'evening') return;
    // Not before the daily is open, since after a restore that is what takes a lost board's number.
    const hasDaily = table
      .openPuzzles()
      .some(
        ({ channel, kind, closesAt }) => channel === channelKey.channel && kind === 'daily' && closesAt > table.now(),
      );
    if (hasDaily && (await buttons.finishOff(table))) return;
    if (!token) return askForLink();

    const isRoundOn = table.act === 'rounds-start' || table.act === 'rounds-end';
    const puzzle = table
      .openPuzzles()
      .find(
        ({ channel, kind, owner }) => channel === channelKey.channel && kind === board && (owner ?? person) === person,
      );
    const whim = random();
    if (table.act === 'rounds-start' && board !== 'round') {
      return open('round', { name: 'round', options: { minutes: ROUND_MINUTES } });
    }
    if (board === 'round' ? !isRoundOn : board === 'practice' && whim < 0.15) return open('daily', { name: 'puzzle' });
    if (!isRoundOn && whim > 0.95) return open('practice', { name: 'practice', options: { size: '4' } });
    if (!puzzle || whim < 0.1)
      return usePage(pick(bots.shards, random), pick(['today', 'standings?period=all'], random));
    return whim < 0.3 ? buttons.pressAny(table) : guess(puzzle);
  }

  return takeTurns(player, table, LONGEST_PAUSE_MS, takeTurn);
}
