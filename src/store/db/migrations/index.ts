import type { Kysely } from 'kysely';
import type { Schema } from '../../schema.ts';
import type { Database } from '../db.ts';
import * as first from './001-first.ts';
import * as results from './002-results.ts';
import * as links from './003-links.ts';
import * as rounds from './004-rounds.ts';
import * as hosts from './005-hosts.ts';
import * as languages from './006-languages.ts';
import * as safety from './007-safety.ts';
import * as firstHosts from './008-first-hosts.ts';

interface Migration {
  up(db: Kysely<unknown>, dialect: Database['dialect']): Promise<void>;
  /** The export format that the tables match after this migration, or 0 if no release ended with it. */
  format: number;
  /** The tables that this migration adds. Only the compiler reads the list. */
  adds: (keyof Schema)[];
}

/** Append only: a released migration has run on databases that we cannot reach. The last entry needs a format. */
export const MIGRATIONS = {
  '001-first': {
    up: first.up,
    format: 1,
    adds: ['spaces', 'channels', 'players', 'puzzles', 'scores', 'finds', 'totals', 'posts', 'allowed'],
  },
  '002-results': { up: results.up, format: 0, adds: ['results', 'spans', 'forgotten', 'receipts'] },
  '003-links': { up: links.up, format: 0, adds: ['links'] },
  '004-rounds': { up: rounds.up, format: 0, adds: ['roundWins', 'opened', 'reminders'] },
  '005-hosts': { up: hosts.up, format: 0, adds: ['customs', 'exclusions', 'hosts', 'seasons'] },
  '006-languages': { up: languages.up, format: 2, adds: [] },
  '007-safety': { up: safety.up, format: 0, adds: ['heartbeats'] },
  '008-first-hosts': { up: firstHosts.up, format: 3, adds: [] },
} as const satisfies Record<string, Migration>;

type KnownMigration = (typeof MIGRATIONS)[keyof typeof MIGRATIONS];
export type FormatNumber = Exclude<KnownMigration['format'], 0>;

// A compile error here names a table in `Schema` that no migration adds.
({}) satisfies Record<Exclude<keyof Schema, KnownMigration['adds'][number]>, 'needs a migration'>;
