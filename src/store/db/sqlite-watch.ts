// Keeps a SQLite file whole by itself, so that it can be copied, and notices if it is deleted or replaced.
//
// SQLite writes to a log beside the file, and a checkpoint moves the log's contents into the file. Each checkpoint here
// raises a counter in the file's header, which is how a copy that is written over the file gives itself away.
import { closeSync, fstatSync, openSync, readSync, statSync, truncateSync } from 'node:fs';
import { SetupError } from '../../config.ts';
import { keepCopy, pathOfCopy } from '../backup/copies.ts';
import { type Connection, isBusy } from './sqlite-connection.ts';
import { rewritePlayers } from './sqlite-wipe.ts';

const CHECKPOINT_MS = 500;
/** Emptying the log slows the next writes, so under steady play only some checkpoints do it. */
const CHECKPOINTS_BETWEEN_EMPTYINGS = 60;
/** A wipe holds every guess up, for about 5 ms a thousand players, so wipes are spaced by this many times their length. */
const WIPE_SPACING = 100;
/** Where `user_version` is in the database file's header, in bytes. */
const COUNTER_OFFSET = 60;

export function watchFile({ file, db }: Connection, report: (error: unknown) => void) {
  const path = file.name;
  // Closing any descriptor of a file drops the process's locks on it, so this one stays open until SQLite has finished.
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
  let announce: (loss: SetupError) => void = () => {};
  const cutOff = new Promise<SetupError>((resolve) => {
    announce = resolve;
  });

  function findLoss(): SetupError | undefined {
    const now = statSync(path, { throwIfNoEntry: false });
    if (now?.ino !== opened.ino || now.dev !== opened.dev) return rescue();
    const counter = counterInFile();
    // Another process may have raised the counter, but then SQLite knows of it.
    if (counter < lastCounter || (counter > lastCounter && counter > counterInSqlite())) return abandon();
    lastCounter = counter;
    return undefined;
  }

  /** The open connection can still read a file that has lost its name. */
  function rescue(): SetupError {
    const lost = `The database file ${path} was deleted, moved or replaced while Wordtrail had it open.`;
    try {
      file.pragma('wal_checkpoint(TRUNCATE)');
      const copy = keepCopy(file, pathOfCopy(path, 'rescued'));
      return new SetupError(`${lost} To carry on with its game, run: wordtrail restore ${copy}`);
    } catch (error) {
      report(error);
      return new SetupError(`${lost} Put it back, or run wordtrail restore with a backup.`);
    }
  }

  /** The log belongs to the contents that have gone, and would corrupt the new ones. */
  function abandon(): SetupError {
    truncateSync(`${path}-wal`);
    return new SetupError(
      `The database file ${path} was overwritten while Wordtrail had it open. Start again to use its new contents, or run wordtrail restore with a backup.`,
    );
  }

  function isIntact(): boolean {
    loss ??= findLoss();
    if (loss) announce(loss);
    return !loss;
  }

  let changesSeen: unknown;
  /** Checkpoints since the log was last empty. */
  let checkpoints = 0;

  let owesWipe = false;
  let nextWipeAt = 0;

  function wipe(): void {
    const started = performance.now();
    rewritePlayers(file);
    owesWipe = false;
    nextWipeAt = started + WIPE_SPACING * (performance.now() - started);
  }

  function checkpoint(): void {
    if (!isIntact()) return;
    if (owesWipe && performance.now() >= nextWipeAt) wipe();
    const changes = countChanges.get();
    const hasWritten = changes !== changesSeen;
    if (!hasWritten && checkpoints === 0) return;
    if (hasWritten) raiseCounter.immediate();
    changesSeen = changes;
    const mode = hasWritten && checkpoints < CHECKPOINTS_BETWEEN_EMPTYINGS ? 'PASSIVE' : 'TRUNCATE';
    // A reader in another process, such as a backup, holds a checkpoint up until it has finished.
    const isHeldUp = file.pragma(`wal_checkpoint(${mode})`, { simple: true }) === 1;
    checkpoints = mode === 'TRUNCATE' && !isHeldUp ? 0 : checkpoints + 1;
    lastCounter = Math.max(lastCounter, counterInFile());
  }

  const betweenTransactions = (work: () => unknown) => db.connection().execute(async () => work());
  const timer = setInterval(() => {
    betweenTransactions(checkpoint).catch((error) => isBusy(error) || report(error));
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
      owesWipe = true;
    },
    /** Closes the connection too. */
    async close() {
      if (!file.open) return;
      clearInterval(timer);
      // Closing makes a last checkpoint, which must not reach a file that has been overwritten.
      await betweenTransactions(() => isIntact() && owesWipe && wipe()).catch(report);
      await db.destroy();
      closeSync(descriptor);
    },
  };
}
