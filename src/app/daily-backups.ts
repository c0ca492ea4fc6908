// The running bot copies its database once a day. A child process makes the copy, so that no guess waits for it.
import { type ChildProcess, execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { constants, setPriority } from 'node:os';
import type { Logger } from 'pino';
import type { Monitor } from '../chat/monitor.ts';
import type { Env } from '../config.ts';
import type { Game } from '../sessions/index.ts';
import { dayOf, deleteOldCopies, pathOfCopy } from '../store/backup/copies.ts';
import { hasGame } from '../store/db/database.ts';

const POLL_MS = 1000;
const RETRY_MS = 3_600_000;

/** Starts the backups, and returns the function that stops them. A new database is first copied on its second day. */
export function keepDailyBackups(env: Env, { db, now }: Game, monitor: Monitor, log: Logger): () => void {
  const { file } = db;
  if (!file) return () => {};
  let lastDayDone = db.isNew ? dayOf(now()) : undefined;
  let failedAt = Number.NEGATIVE_INFINITY;
  let isBusy = false;
  let child: ChildProcess | undefined;

  const copy = () =>
    new Promise<string>((resolve, reject) => {
      const command = [...process.execArgv, process.argv[1] ?? '', 'backup'];
      child = execFile(process.execPath, command, { env }, (error, output, stderr) =>
        error ? reject(stderr.trim() || error) : resolve(output.trim()),
      );
      if (child.pid) setPriority(child.pid, constants.priority.PRIORITY_LOW);
    });

  const timer = setInterval(async () => {
    const day = dayOf(now());
    if (isBusy || day === lastDayDone || Math.abs(now() - failedAt) < RETRY_MS) return;
    isBusy = true;
    try {
      // Once every game has been deleted there is nothing to copy, and the old copies must still expire.
      if (!(await hasGame({ read: db.read }))) deleteOldCopies(file, now());
      else if (!existsSync(pathOfCopy(file, `daily-${day}`))) log.info({ copy: await copy() }, 'backed up');
      lastDayDone = day;
    } catch (error) {
      failedAt = now();
      if (!child?.killed) monitor.failed('process', 'backup', error);
    }
    isBusy = false;
  }, POLL_MS);

  return () => {
    clearInterval(timer);
    child?.kill();
  };
}
