// One person, who plays in one channel and on its page, and notes what each guess was told.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { pick, type Random, shuffled } from '../src/puzzle/random.ts';
import type { Place } from '../src/rules/channel.ts';
import type { Kind } from '../src/rules/puzzle.ts';
import { type Posts, STATUS } from '../src/web/calls.ts';
import type { Bots } from './bots.ts';
import type { Chat, Command } from './chat.ts';
import type { OpenPuzzle } from './database.ts';
import { callPage, readPageAnswer } from './page.ts';
import { type Act, REMINDER_TIME, SHARDS, type Shard } from './plan.ts';
import type { Guess } from './replies.ts';
import type { Tally } from './tally.ts';

const LONGEST_PAUSE_MS = 700;
/** Beyond a call's ten seconds and the database's longest silence together. */
const LATEST_REPLY_MS = 30_000;
const MOST_WORDS = 3;
const TOKEN = /\/play#([\w-]+)/;

export interface Player {
  chat: Chat;
  place: Place;
  shard: Shard;
  person: string;
  /** Plays only in the evening, and so is there to be reminded. */
  isLatecomer: boolean;
  random: Random;
}

/** What all the players share. */
export interface Table {
  bots: Bots;
  tally: Tally;
  guesses: Guess[];
  openPuzzles(): OpenPuzzle[];
  act: Act;
  isOver: boolean;
}

export async function play({ chat, place, shard, person, isLatecomer, random }: Player, table: Table): Promise<void> {
  const { bots, tally, guesses } = table;
  let board: Kind = 'daily';
  let token: string | undefined;
  let wantsReminder = isLatecomer;

  function send(command: Command) {
    const listeners = bots.alive();
    const giveUpAt = performance.now() + LATEST_REPLY_MS;
    const mayCome = () => !table.isOver && performance.now() < giveUpAt && listeners.some((bot) => !bot.hasEnded);
    return chat.send(place, person, command, async (hasCome) => {
      while (!hasCome() && mayCome()) await sleep(25);
    });
  }

  async function open(kind: Kind, command: Command): Promise<void> {
    const { replies } = await send(command);
    // Only a reply that shows a board reads as a judgement.
    if (replies.some((reply) => reply.kind === 'judged')) board = kind;
  }

  async function askForLink(): Promise<void> {
    const { raw } = await send({ name: 'board' });
    token = TOKEN.exec(raw)?.[1];
  }

  async function usePage(bot: Shard, path: string, move?: Posts['guess']['ask']) {
    const answer = await callPage(bots.of(bot), token ?? '', path, move);
    if (answer?.status === 200) tally.add('page calls answered');
    if (answer?.status === STATUS['dead-link']) token = undefined;
    return answer;
  }

  async function guessInChat(words: string[], isDeliveredTwice: boolean): Promise<void> {
    const { callId, replies } = await send({ name: 'guess', options: { words: words.join(' ') }, isDeliveredTwice });
    guesses.push({ id: callId, via: chat.name, person, words, replies });
  }

  async function guessOnPage(puzzleId: number, words: string[], isDeliveredTwice: boolean): Promise<void> {
    const move = { id: randomUUID(), puzzleId, words: words.join(' ') };
    const deliver = async (bot: Shard) => readPageAnswer(await usePage(bot, 'guess', move));
    const ready = shuffled(SHARDS, random).filter((bot) => bots.of(bot).isReady);
    const replies = await Promise.all(ready.slice(0, isDeliveredTwice ? 2 : 1).map(deliver));
    // As the page does, it sends an unanswered move again with the same id.
    const isUnanswered = replies.every(({ kind }) => kind === 'silence' || kind === 'in-doubt');
    if (isUnanswered) replies.push(...(await Promise.all(ready.slice(-1).map(deliver))));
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
    if (!token) return askForLink();

    const isRoundOn = table.act === 'rounds-start' || table.act === 'rounds-end';
    const puzzle = table
      .openPuzzles()
      .find(({ channel, kind, owner }) => channel === place.channel && kind === board && (owner ?? person) === person);
    const whim = random();
    if (table.act === 'rounds-start' && board !== 'round') {
      return open('round', { name: 'round', options: { minutes: '1' } });
    }
    if (board === 'round' ? !isRoundOn : board === 'practice' && whim < 0.15) return open('daily', { name: 'puzzle' });
    if (!isRoundOn && whim > 0.95) return open('practice', { name: 'practice', options: { size: '4' } });
    if (!puzzle || whim < 0.1) return usePage(pick(SHARDS, random), pick(['today', 'standings?period=all'], random));
    return guess(puzzle);
  }

  while (!table.isOver) {
    if (chat.isListening(shard)) await takeTurn();
    await sleep(LONGEST_PAUSE_MS * random());
  }
}

/** Mostly targets, which in time are repeats, with some bonus words and some that are spelt backwards. */
function chooseWords({ targets, bonus }: OpenPuzzle, random: Random): string[] {
  const backwards = targets.map((word) => [...word].reverse().join(''));
  const lists = [targets, targets, targets, bonus, backwards].filter((list) => list.length > 0);
  const words = Array.from({ length: 1 + Math.floor(MOST_WORDS * random()) }, () => pick(pick(lists, random), random));
  return [...new Set(words)];
}
