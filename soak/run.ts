// One soak, from an empty database to its findings.
import { seededRandom } from '../src/engine/designer/random.ts';
import { countPuzzles } from './audit.ts';
import { differences, readBackup, readContents } from './check-backups.ts';
import { wrongTotals } from './check-totals.ts';
import { playEra } from './era.ts';
import type { Findings } from './findings.ts';
import { drawPlan } from './plan.ts';
import { type Soak, type Stage, setStage } from './stage.ts';

export async function soak(options: Soak): Promise<Findings> {
  const { startsAt, eras, endsAt } = drawPlan(options.kills, options.storage.dialect, seededRandom(options.seed));
  const stage = await setStage(options, startsAt);
  const { database, bots, chats, tally, findings } = stage;
  try {
    for (const scenes of eras.slice(0, -1)) await restore(stage, await playEra(stage, scenes));
    await playEra(stage, eras.at(-1) ?? [], endsAt);
    await database.read((db) => countPuzzles(db, tally));
    findings.add('The bots kept working', bots.crashes);
    findings.add(
      'Every activity took place',
      tally.neverHappened().map((activity) => `There were no ${activity}`),
    );
    return findings;
  } finally {
    await bots.killAll();
    await Promise.all([chats.discord.stop(), chats.slack.stop(), database.disconnect()]);
  }
}

async function restore(
  { backups, database, chats, tally, findings }: Stage,
  backup: string | undefined,
): Promise<void> {
  if (!backup) throw new Error('The plan has a restore with no backup before it');
  chats.discord.forgetSessions();
  await database.disconnect();
  await backups.restore(backup);
  tally.add('restores');
  const promise = "A restored game is exactly the backup's";
  findings.add(promise, differences(readBackup(backup), await database.read(readContents)));
  // An export leaves out the sums, which a restore works out again.
  findings.add(promise, await database.read(wrongTotals));
}
