import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { createDatabase, POSTGRES } from '../test/support/postgres.ts';
import type { Storage } from './database.ts';
import { soak } from './run.ts';
import { createTally } from './tally.ts';

const { values } = parseArgs({
  options: {
    kills: { type: 'string', default: '20' },
    seed: { type: 'string', default: '1' },
    sqlite: { type: 'boolean', default: false },
  },
});
const [kills, seed, restartLine] = [Number(values.kills), values.seed, process.env.TEST_POSTGRES_RESTART];
const server = !values.sqlite && POSTGRES && restartLine ? { url: POSTGRES, restartLine } : undefined;
if (!Number.isInteger(kills) || kills < 1 || !(values.sqlite || server)) {
  console.error('Usage: npm run soak -- [--kills 20] [--seed 1] [--sqlite]');
  process.exit(2);
}

const folder = mkdtempSync(join(tmpdir(), 'wordtrail-soak-'));
// With no TLS, so that the relays can see the commits.
const storage: Storage = server
  ? { ...server, dialect: 'postgres', url: `${(await createDatabase(server.url)).url}?sslmode=disable` }
  : { dialect: 'sqlite', url: join(folder, 'wordtrail.db') };
const tally = createTally(storage.dialect);
console.log(
  `Seed ${seed}, ${kills} kills, ${storage.dialect}. Unless the soak passes, its files are kept in ${folder}\n`,
);
const findings = await soak({ kills, seed, storage, folder, tally });

console.log(`\nIn ${Math.round(process.uptime())} seconds:`);
for (const [activity, count] of tally.counts) console.log(`${String(count).padStart(7)} ${activity}`);
console.log();
for (const [promise, violations] of findings.all) {
  console.log(`${violations.length === 0 ? 'ok    ' : 'FAILED'} ${promise}`);
  for (const violation of violations) console.log(`         ${violation}`);
}

if ([...findings.all.values()].flat().length > 0) process.exitCode = 1;
else rmSync(folder, { recursive: true });
