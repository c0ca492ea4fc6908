// Moves each channel's first host to `hosts`, and each direct channel to `players`. Drops what is no longer used.
import { type Kysely, sql } from 'kysely';
import { recodePauses } from './002-results.ts';
import { adoptNextBoards } from './005-hosts.ts';

export async function up(db: Kysely<unknown>): Promise<void> {
  await upgradeRows(db);
  await db.schema.alterTable('players').addColumn('directChannel', 'text').execute();
  // The old values need not be copied: a direct channel that is not stored is opened again.
  await db.schema.alterTable('reminders').dropColumn('directChannel').execute();
  await db.schema.dropIndex('puzzles_breaksStreaks').execute();
}

/** Moves `host` and `nextBoard` to their own tables, and drops both columns. Importing format 1 or 2 runs this too. */
export async function upgradeRows<Schema>(db: Kysely<Schema>): Promise<void> {
  // A 1.0.0 process may have written to the database after 1.1.0 migrated it.
  await recodePauses(db);
  await adoptNextBoards(db);
  // When 1.1.0 merged two workspaces' games, it could keep a host who was not yet a player in the remaining workspace.
  await sql`insert into players ("spaceId", "externalId") select "spaceId", host from channels where host is not null
    except select "spaceId", "externalId" from players`.execute(db);
  await sql`insert into hosts ("channelId", "playerId")
    select channels.id, players.id from channels, players
    where players."spaceId" = channels."spaceId" and players."externalId" = channels.host
    on conflict do nothing`.execute(db);
  for (const column of ['host', 'nextBoard']) await db.schema.alterTable('channels').dropColumn(column).execute();
}

/** An import of format 1 or 2 needs the two columns back, until it runs `upgradeRows`. */
export async function restoreColumns<Schema>(db: Kysely<Schema>): Promise<void> {
  for (const column of ['host', 'nextBoard'])
    await db.schema.alterTable('channels').addColumn(column, 'text').execute();
}
