// Lets the table of personal links hold browsers' sign-ins too. A link that is already stored keeps its expiry.
import { type ColumnDefinitionBuilder, type Kysely, sql } from 'kysely';

const HOUR = 3_600_000;

export async function up(db: Kysely<unknown>): Promise<void> {
  const links = db.schema.alterTable('links');
  const time = (column: ColumnDefinitionBuilder) => column.notNull().defaultTo(0);

  const steps = [
    links.addColumn('kind', 'text', (column) => column.notNull().defaultTo('link')),
    links.addColumn('channelName', 'text'),
    links.addColumn('createdAt', 'bigint', time),
    links.addColumn('chattedAt', 'bigint', time),
    links.addColumn('checkAt', 'bigint', time),
    db.schema.createIndex('links_checkAt').on('links').column('checkAt'),
    // Every call reads its player's rows in one channel.
    db.schema.createIndex('links_playerId_channelId').on('links').columns(['playerId', 'channelId']),
    db.schema.dropIndex('links_playerId'),
  ];
  for (const step of steps) await step.execute();

  // Each stored link was made in chat, 48 hours before its expiry.
  const madeAt = sql`"expiresAt" - ${sql.lit(48 * HOUR)}`;
  await sql`update links
    set "createdAt" = ${madeAt}, "chattedAt" = ${madeAt}, "checkAt" = ${madeAt} + ${sql.lit(12 * HOUR)}`.execute(db);
}
