// One era: the bots start, the members play through the scenes, the bots are killed, and the checks run.
import { setTimeout as sleep } from 'node:timers/promises';
import { audit, readOpening } from './audit.ts';
import { catchUp } from './catch-up.ts';
import { findsLeftOut, readBackup } from './check-backups.ts';
import { countMessages, nameFromButtons, type OwedPosts } from './check-posts.ts';
import { runChannel } from './host.ts';
import { startJournal } from './journal.ts';
import { enact } from './mishaps.ts';
import type { Scene } from './plan.ts';
import { play } from './player.ts';
import type { Stage } from './stage.ts';
import type { Table } from './table.ts';

const LOOK_EVERY_MS = 150;

/**
 * The last era is given `endsAt`, and ends in good order at that time. The others end with a kill in the midst of play.
 * Returns the path of the era's last backup, if it took one.
 */
export async function playEra(stage: Stage, scenes: Scene[], endsAt?: number): Promise<string | undefined> {
  const { storage, database, bots, chats, clock, players, hosts, tally, findings } = stage;
  const members = [...players, ...hosts];
  await startJournal(storage);
  const opening = await database.read(readOpening);
  await database.look();
  const table: Table = {
    bots,
    tally,
    now: clock.now,
    openPuzzles: database.openPuzzles,
    act: scenes[0]?.act ?? 'changeover',
    isOver: false,
    earlierPosts: countMessages(members),
    guesses: [],
    presses: [],
    hostChanges: [],
  };
  const earlierUnanswered = chats.slack.unansweredPosts().length;
  const cutOffPosts: string[] = [];
  const owedPosts: OwedPosts = new Map();
  let caughtUpAt = 0;
  let backup: string | undefined;

  async function letBotsCatchUp(): Promise<void> {
    const { overdue, owed } = await catchUp(database, clock);
    findings.add('The bots kept working', overdue);
    for (const [name, dueAt] of owed) owedPosts.set(name, dueAt);
    caughtUpAt = clock.now();
  }

  async function direct(): Promise<void> {
    for (const scene of scenes) {
      if (scene.act === 'changeover') {
        console.log(`${new Date(scene.at).toISOString().slice(0, 10)}, after ${tally.counts.get('kills')} kills`);
      }
      table.act = scene.act;
      clock.advanceTo(scene.at);
      const [cutOff, taken] = await Promise.all([
        enact(stage, scene),
        scene.act === 'backup' && backUp(stage, table, scene),
      ]);
      cutOffPosts.push(...cutOff);
      backup = taken || backup;
      if (scene.catchesUp) await letBotsCatchUp();
    }
    if (endsAt === undefined && backup) await tryRestoreTooSoon(stage, backup);
    table.isOver = true;
    if (endsAt === undefined) await bots.killAll();
  }

  async function keepLooking(): Promise<void> {
    for (; !table.isOver; await sleep(LOOK_EVERY_MS)) await database.look();
  }

  try {
    await bots.revive();
    // With a bot's SQLite log in place, the next connection is read-only, and closing it leaves the log as a kill left it.
    await database.disconnect();
    const playing = [...players.map((player) => play(player, table)), ...hosts.map((host) => runChannel(host, table))];
    await Promise.all([direct(), keepLooking(), ...playing]);
  } finally {
    table.isOver = true;
  }
  if (endsAt !== undefined) {
    clock.advanceTo(endsAt);
    await letBotsCatchUp();
    await bots.killAll();
  }

  const spoiled = chats.slack.unansweredPosts().slice(earlierUnanswered);
  const unansweredPosts = new Set([
    ...cutOffPosts,
    ...spoiled.map(({ to, buttonIds }) => nameFromButtons(to, buttonIds)),
  ]);
  const due = [...owedPosts].flatMap(([name, dueAt]) => (dueAt <= caughtUpAt ? name : []));
  await database.read((db) => audit(db, { members, table, opening, owedPosts: due, unansweredPosts }, findings));
  return backup;
}

/** Takes a backup while play goes on, and checks it against the guesses that had been answered before. */
async function backUp({ backups, database, tally, findings }: Stage, table: Table, scene: Scene): Promise<string> {
  const answered = [...table.guesses];
  const path = await backups.take(scene.at);
  const lasting = await database.read((db) =>
    db.selectFrom('puzzles').select('rows').where('kind', '!=', 'practice').execute(),
  );
  const leftOut = findsLeftOut(readBackup(path), answered, new Set(lasting.map(({ rows }) => rows)));
  findings.add('A backup holds all that was acknowledged before it', leftOut);
  tally.add('backups');
  return path;
}

async function tryRestoreTooSoon({ backups, tally, findings }: Stage, backup: string): Promise<void> {
  if (await backups.isRestoreRefused(backup)) tally.add('restores refused while a bot ran');
  else findings.add("A restored game is exactly the backup's", ['A restore was not refused while the bots ran']);
}
