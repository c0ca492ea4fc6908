import { DEFAULT_MIGRATION_TABLE, Migrator, sql } from 'kysely';
import { SetupError } from '../config.ts';
import * as first from './migrations/001-first.ts';
import * as results from './migrations/002-results.ts';
import type { Database, Db } from './schema.ts';

/** Append only: a released migration has run on databases that we cannot reach. */
const MIGRATIONS = { '001-first': first, '002-results': results };

/** Reads only, so that a database that it refuses is left as it was. */
export async function checkVersion(db: Db, mustExist = false): Promise<void> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some(({ name }) => name === DEFAULT_MIGRATION_TABLE)) {
    if (mustExist) throw new SetupError('Wordtrail has never used this database. Check DATABASE_URL.');
    return;
  }
  const { rows } = await sql<{ name: string }>`select name from ${sql.table(DEFAULT_MIGRATION_TABLE)}`.execute(db);
  if (rows.every(({ name }) => name in MIGRATIONS)) return;
  throw new SetupError('The database was written by a newer release of Wordtrail. Upgrade Wordtrail to open it.');
}

export async function migrate(db: Db, dialect: Database['dialect']): Promise<void> {
  const migrations = Object.fromEntries(
    Object.entries(MIGRATIONS).map(([name, { up }]) => [
      name,
      { up: (tx: Parameters<typeof up>[0]) => up(tx, dialect) },
    ]),
  );
  const { error } = await new Migrator({ db, provider: { getMigrations: async () => migrations } }).migrateToLatest();
  if (error) throw error;
}
