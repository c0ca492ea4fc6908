// Loaded into the real binary, to give it what cannot be arranged from outside: another time of day, or a death on cue.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const { TEST_CLOCK_SHIFT, TEST_CLOCK_FILE, TEST_STOPWATCH_RATE, TEST_DIE_AT } = process.env;

if (TEST_CLOCK_SHIFT) {
  const { now } = Date;
  Date.now = () => now() + Number(TEST_CLOCK_SHIFT);
}

if (TEST_CLOCK_FILE) {
  const { now } = Date;
  // Only the game's clock leaps, and it is this function passed by itself. An SDK calls it on `Date`, and would take a
  // leap for a connection that had gone silent. Commands that name a backup by its date load no SDK.
  const hasSdk = !['backup', 'restore'].includes(process.argv[2]);
  Date.now = function () {
    return this === Date && hasSdk ? now() : now() + Number(readFileSync(TEST_CLOCK_FILE, 'utf8'));
  };
}

// SQLite's patience with a lock is measured on this stopwatch.
if (TEST_STOPWATCH_RATE) {
  const now = performance.now.bind(performance);
  performance.now = () => now() * Number(TEST_STOPWATCH_RATE);
}

if (TEST_DIE_AT) {
  const require = createRequire(import.meta.url);
  for (const [driver, method] of [
    [require('better-sqlite3').prototype, 'prepare'],
    [require('pg').Client.prototype, 'query'],
  ]) {
    const run = driver[method];
    driver[method] = function (statement, ...rest) {
      if (String(statement.text ?? statement).includes(TEST_DIE_AT)) process.kill(process.pid, 'SIGKILL');
      return run.call(this, statement, ...rest);
    };
  }
}
