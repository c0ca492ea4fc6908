// Everything that lasts for a whole soak: the platforms and their people, the database, the bots and the clock.
import { join } from 'node:path';
import { seededRandom } from '../src/engine/designer/random.ts';
import { sharedClock } from '../test/support/child.ts';
import { createBackups } from './backups.ts';
import { createBots } from './bots.ts';
import { createButtons } from './buttons.ts';
import type { Chat } from './chat.ts';
import { type Storage, setUpChannels, watchDatabase } from './database.ts';
import { startDiscord } from './discord.ts';
import { createFindings } from './findings.ts';
import type { Host } from './host.ts';
import { type Shard, shardsOn } from './plan.ts';
import type { Player } from './player.ts';
import { startSlack } from './slack.ts';
import type { Tally } from './tally.ts';

const CHANNELS_A_PLATFORM = 2;
const PLAYERS_A_CHANNEL = 6;
const LATECOMERS_A_CHANNEL = 2;
const SUSPECTS_A_CHANNEL = 2;

export interface Soak {
  kills: number;
  seed: string;
  storage: Storage;
  /** For the clock, the logs and the backups. */
  folder: string;
  tally: Tally;
}

export type Stage = Awaited<ReturnType<typeof setStage>>;

export async function setStage({ seed, storage, folder, tally }: Soak, startsAt: number) {
  const shards = shardsOn(storage.dialect);
  const clock = sharedClock(join(folder, 'clock'), startsAt);
  const chats = { discord: await startDiscord(clock.now, shards.length), slack: await startSlack() };
  const channels = Object.values(chats).flatMap((chat) =>
    Array.from({ length: CHANNELS_A_PLATFORM }, (_, nth) =>
      addChannel(chat, shards[nth % shards.length] ?? 0, `${seed} ${chat.name} ${nth}`),
    ),
  );
  const hosts = channels.map(({ host }) => host);
  await setUpChannels(
    storage,
    clock.now,
    hosts.map(({ channelKey }) => channelKey),
  );
  return {
    storage,
    clock,
    chats,
    hosts,
    players: channels.flatMap(({ players }) => players),
    database: watchDatabase(storage),
    bots: createBots(folder, storage, { ...chats.discord.env, ...chats.slack.env, ...clock.env }),
    backups: createBackups(storage, folder, clock.env),
    tally,
    findings: createFindings(),
  };
}

function addChannel(chat: Chat, shard: Shard, seed: string): { players: Player[]; host: Host } {
  const where = { chat, shard, channelKey: chat.addChannelKey(shard) };
  const players = Array.from({ length: PLAYERS_A_CHANNEL }, (_, seat) => {
    const member = { ...where, person: chat.addPerson(), random: seededRandom(`${seed} ${seat}`) };
    return { ...member, isLatecomer: seat < LATECOMERS_A_CHANNEL, buttons: createButtons(member) };
  });
  const suspects = players.slice(-SUSPECTS_A_CHANNEL).map(({ person }) => person);
  return { players, host: { ...where, person: chat.addPerson(true), random: seededRandom(`${seed} host`), suspects } };
}
