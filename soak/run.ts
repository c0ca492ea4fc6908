// One soak, from an empty database to its findings.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '../src/puzzle/random.ts';
import { GRACE_MS } from '../src/rules/puzzle.ts';
import type { Db } from '../src/store/db.ts';
import { type SharedClock, sharedClock } from '../test/support/child.ts';
import { audit, type Findings } from './audit.ts';
import { createBots } from './bots.ts';
import type { Chat } from './chat.ts';
import { prepareDatabase } from './database.ts';
import { startDiscord } from './discord.ts';
import { enact, type Stage } from './mishaps.ts';
import { drawPlan, type Scene, SHARDS } from './plan.ts';
import { type Player, play, type Table } from './player.ts';
import { startSlack } from './slack.ts';
import type { Tally } from './tally.ts';

const PLAYERS_A_CHANNEL = 6;
const LATECOMERS_A_CHANNEL = 2;
const LOOK_EVERY_MS = 150;
/** Longer than a claim, so that work which failed at the first try falls due again. */
const CATCH_UP_MS = 45_000;

export interface Soak {
  kills: number;
  seed: string;
  /** An empty database, and a line of bash that restarts its server. */
  url: string;
  restartLine: string;
  /** For the clock and the logs. */
  folder: string;
  tally: Tally;
}

export async function soak({ kills, seed, url, restartLine, folder, tally }: Soak): Promise<Findings> {
  const { startsAt, scenes, endsAt } = drawPlan(kills, seededRandom(seed));
  const clock = sharedClock(join(folder, 'clock'), startsAt);
  const chats = { discord: await startDiscord(clock.now), slack: await startSlack() };
  const players = Object.values(chats).flatMap((chat) => addPlayers(chat, seed));
  const database = await prepareDatabase(url, restartLine, clock.now, [...new Set(players.map(({ place }) => place))]);
  const bots = createBots(folder, url, { ...chats.discord.env, ...chats.slack.env, ...clock.env });
  const { db, openPuzzles } = database;
  const table: Table = { bots, tally, guesses: [], openPuzzles, act: 'evening', isOver: false };

  async function keepLooking(): Promise<void> {
    for (; !table.isOver; await sleep(LOOK_EVERY_MS)) await database.look();
  }

  try {
    await bots.revive();
    const directing = direct({ chats, bots, database, tally }, scenes, clock, table);
    await Promise.all([directing, keepLooking(), ...players.map((player) => play(player, table))]);
    clock.advanceTo(endsAt);
    const overdue = await catchUp(db, endsAt);
    await bots.killAll();
    return { ...(await audit(db, players, table)), 'The bots kept working': [...bots.crashes, ...overdue] };
  } finally {
    table.isOver = true;
    await bots.killAll();
    await Promise.all([chats.discord.stop(), chats.slack.stop(), database.close()]);
  }
}

/** A channel for each shard. Each player draws from a stream of their own, so that timing shifts no other's choices. */
const addPlayers = (chat: Chat, seed: string): Player[] =>
  SHARDS.flatMap((shard) => {
    const place = chat.addPlace(shard);
    return Array.from({ length: PLAYERS_A_CHANNEL }, (_, seat) => ({
      chat,
      place,
      shard,
      person: chat.addPerson(),
      isLatecomer: seat < LATECOMERS_A_CHANNEL,
      random: seededRandom(`${seed} ${chat.name} ${shard} ${seat}`),
    }));
  });

async function direct(stage: Stage, scenes: Scene[], clock: SharedClock, table: Table): Promise<void> {
  for (const scene of scenes) {
    if (table.isOver) return;
    if (scene.act === 'changeover') {
      console.log(`${new Date(scene.at).toISOString().slice(0, 10)}, after ${stage.tally.counts.get('kills')} kills`);
    }
    table.act = scene.act;
    clock.advanceTo(scene.at);
    await enact(stage, scene);
  }
  table.isOver = true;
}

/** Waits for the bots to settle what has closed and to deal with every unsent post, and returns what they have not. */
async function catchUp(db: Db, time: number): Promise<string[]> {
  const unsettled = db
    .selectFrom('puzzles')
    .select('id')
    .where('settled', '=', 0)
    .where('closesAt', '<', time - GRACE_MS);
  const unsent = db.selectFrom('posts').select(['id', 'state']).where('state', 'in', ['pending', 'sending']);
  const unopened = db.selectFrom('channels').select('id').where('dueAt', '<', time);
  for (const giveUpAt = performance.now() + CATCH_UP_MS; ; await sleep(LOOK_EVERY_MS)) {
    // In the order of the work, since each step queues the next.
    const overdue = [
      ...(await unopened.execute()).map(({ id }) => `Channel ${id} has no new puzzle`),
      ...(await unsettled.execute()).map(({ id }) => `Puzzle ${id} was never settled`),
      ...(await unsent.execute()).map(({ id, state }) => `Post ${id} is still ${state}`),
    ];
    if (overdue.length === 0 || performance.now() > giveUpAt) return overdue;
  }
}
