import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { createDatabase, POSTGRES } from '../test/support/postgres.ts';
import { soak } from './run.ts';
import { createTally } from './tally.ts';

const { values } = parseArgs({
  options: { kills: { type: 'string', default: '20' }, seed: { type: 'string', default: '1' } },
});
const [kills, seed, restartLine] = [Number(values.kills), values.seed, process.env.TEST_POSTGRES_RESTART];
if (!Number.isInteger(kills) || kills < 1 || !POSTGRES || !restartLine) {
  console.error('Usage: npm run soak -- [--kills 20] [--seed 1]');
  process.exit(2);
}

const folder = mkdtempSync(join(tmpdir(), 'wordtrail-soak-'));
const tally = createTally();
console.log(`Seed ${seed}, ${kills} kills. Unless the soak passes, the bots' log is kept in ${folder}\n`);
const { url } = await createDatabase(POSTGRES);
const findings = await soak({ kills, seed, url, restartLine, folder, tally });

console.log(`\nIn ${Math.round(process.uptime())} seconds:`);
for (const [activity, count] of tally.counts) console.log(`${String(count).padStart(7)} ${activity}`);
console.log();
for (const [promise, violations] of Object.entries(findings)) {
  console.log(`${violations.length === 0 ? 'ok    ' : 'FAILED'} ${promise}`);
  for (const violation of violations) console.log(`         ${violation}`);
}

if (Object.values(findings).flat().length > 0) process.exitCode = 1;
else rmSync(folder, { recursive: true });
