// Keeps a SQLite file complete without its log, so that it can be copied, and notices if it is deleted or replaced.
//
// SQLite writes to a log beside the file, and a checkpoint moves the log's contents into the file. Each checkpoint here
// raises a counter in the file's header, so an unexpected counter means that the file has been overwritten.
import { closeSync, fstatSync, openSync, readSync, statSync, truncateSync } from 'node:fs';
import { SetupError } from '../../config.ts';
import { keepCopy, pathOfCopy } from '../backup/copies.ts';
import { type Connection, isBusy } from './sqlite-connection.ts';
import { rewritePlayers } from './sqlite-wipe.ts';

const CHECKPOINT_MS = 500;
/** Emptying the log slows the next writes, so under steady play only some checkpoints empty it. */
const CHECKPOINTS_BETWEEN_EMPTYINGS = 60;
/** The gap between wipes, as a multiple of a wipe's duration. A wipe blocks guesses for 5 ms per 1,000 players. */
const WIPE_SPACING = 100;
/** Where `user_version` is in the database file's header, in bytes. */
const COUNTER_OFFSET = 60;

export function watchFile({ file, db }: Connection, reportFault: (error: unknown) => void) {
  const path = file.name;
  // Closing any descriptor of a file drops the process's locks on it, so this descriptor is closed after SQLite's.
  const descriptor = openSync(path, 'r');
  const opened = fstatSync(descriptor);
  const counterInSqlite = () => Number(file.pragma('user_version', { simple: true }));
  const countChanges = file.prepare('select total_changes()').pluck();
  const raiseCounter = file.transaction(() => file.pragma(`user_version = ${counterInSqlite() + 1}`));

  function counterInFile(): number {
    const bytes = Buffer.alloc(4);
    return readSync(descriptor, bytes, 0, 4, COUNTER_OFFSET) === 4 ? bytes.readInt32BE() : -1;
  }

  let lastCounter = counterInFile();
  let loss: SetupError | undefined;
  let resolveCutOff: (loss: SetupError) => void = () => {};
  const cutOff = new Promise<SetupError>((resolve) => {
    resolveCutOff = resolve;
  });

  function findLoss(): SetupError | undefined {
    const now = statSync(path, { throwIfNoEntry: false });
    if (now?.ino !== opened.ino || now.dev !== opened.dev) return rescue();
    const counter = counterInFile();
    // Another process may have raised the counter, but then SQLite returns the higher value too.
    if (counter < lastCounter || (counter > lastCounter && counter > counterInSqlite())) return abandon();
    lastCounter = counter;
    return undefined;
  }

  /** Saves a copy of a deleted or moved file, which the open connection can still read. */
  function rescue(): SetupError {
    const lost = `The database file ${path} was deleted, moved or replaced while Wordtrail had it open.`;
    try {
      file.pragma('wal_checkpoint(TRUNCATE)');
      const copy = keepCopy(file, pathOfCopy(path, 'rescued'));
      return new SetupError(`${lost} To carry on with its game, run: wordtrail restore ${copy}`);
    } catch (error) {
      reportFault(error);
      return new SetupError(`${lost} Put it back, or run wordtrail restore with a backup.`);
    }
  }

  /** Empties the log of an overwritten file. The log belongs to the old contents, and would corrupt the new file. */
  function abandon(): SetupError {
    truncateSync(`${path}-wal`);
    return new SetupError(
      `The database file ${path} was overwritten while Wordtrail had it open. Start again to use its new contents, or run wordtrail restore with a backup.`,
    );
  }

  function isIntact(): boolean {
    loss ??= findLoss();
    if (loss) resolveCutOff(loss);
    return !loss;
  }

  let changesSeen: unknown;
  /** Checkpoints since the log was last empty. */
  let checkpoints = 0;

  let isWipePending = false;
  let nextWipeAt = 0;

  function wipe(): void {
    const started = performance.now();
    rewritePlayers(file);
    isWipePending = false;
    nextWipeAt = started + WIPE_SPACING * (performance.now() - started);
  }

  function checkpoint(): void {
    if (!isIntact()) return;
    if (isWipePending && performance.now() >= nextWipeAt) wipe();
    const changes = countChanges.get();
    const hasWritten = changes !== changesSeen;
    if (!hasWritten && checkpoints === 0) return;
    if (hasWritten) raiseCounter.immediate();
    changesSeen = changes;
    const mode = hasWritten && checkpoints < CHECKPOINTS_BETWEEN_EMPTYINGS ? 'PASSIVE' : 'TRUNCATE';
    // A reader in another process, such as a backup, blocks a checkpoint until the reader has finished.
    const isBlocked = file.pragma(`wal_checkpoint(${mode})`, { simple: true }) === 1;
    checkpoints = mode === 'TRUNCATE' && !isBlocked ? 0 : checkpoints + 1;
    lastCounter = Math.max(lastCounter, counterInFile());
  }

  const betweenTransactions = (work: () => unknown) => db.connection().execute(async () => work());
  const timer = setInterval(() => {
    betweenTransactions(checkpoint).catch((error) => isBusy(error) || reportFault(error));
  }, CHECKPOINT_MS).unref();
  // SQLite's own checkpoints would change the file without raising the counter.
  file.pragma('wal_autocheckpoint = 0');

  return {
    /** Throws if the file is no longer the one that was opened. Call it outside any transaction. */
    check() {
      if (!isIntact()) throw loss;
    },
    cutOff,
    wipeDeletedPlayers() {
      isWipePending = true;
    },
    /** Closes the connection too. */
    async close() {
      if (!file.open) return;
      clearInterval(timer);
      // Closing makes a last checkpoint, which must not reach a file that has been overwritten.
      await betweenTransactions(() => isIntact() && isWipePending && wipe()).catch(reportFault);
      await db.destroy();
      closeSync(descriptor);
    },
  };
}
