// The few things that SQLite and PostgreSQL spell differently, so that every query is written once.
import { CompiledQuery, PostgresAdapter, type RawBuilder, sql } from 'kysely';
import type { Db, Tx } from './db.ts';

const isPostgres = (db: Db) => db.getExecutor().adapter instanceof PostgresAdapter;

type Value = string | number | string[] | number[];

/**
 * Builds a query once and reuses it with new values, since building a query costs as much as running it.
 * `build` is given placeholders: it may pass its arguments to Kysely, and do nothing else with them.
 * Write a limit, or a value that a partial index tests, as a literal. With a parameter, SQLite replans every run.
 */
export function prepared<Args extends Value[], Row>(
  build: (db: Db, ...args: Args) => { compile(db: Db): CompiledQuery<Row> },
) {
  const byDialect = new Map<boolean, CompiledQuery<Row>>();

  function bind(db: Db, ...args: Args): CompiledQuery<Row> {
    const placeholders = () => args.map((_, index) => ({ index })) as never;
    const query = byDialect.get(isPostgres(db)) ?? build(db, ...placeholders()).compile(db);
    byDialect.set(isPostgres(db), query);
    // SQLite has no arrays, so an array is passed as JSON, which `isAmong` reads.
    const values = args.map((value) => (Array.isArray(value) && !isPostgres(db) ? JSON.stringify(value) : value));
    const parameters = query.parameters.map((value) => (isPlaceholder(value) ? values[value.index] : value));
    return { ...query, parameters };
  }

  const run = async (db: Db, ...args: Args): Promise<Row[]> => (await db.executeQuery(bind(db, ...args))).rows;
  return Object.assign(run, { bind });
}

const isPlaceholder = (value: unknown): value is { index: number } => typeof value === 'object' && value !== null;

/** A condition that a column's value is in a list of any length. It works only in a `prepared` query. */
export const isAmong = (db: Db, column: string, list: string[] | number[]): RawBuilder<boolean> =>
  isPostgres(db)
    ? sql`${sql.ref(column)} = any(${list})`
    : sql`${sql.ref(column)} in (select value from json_each(${list}))`;

/** Turns a JSON array of objects into a table named `given`, so that one parameter can hold any number of rows. */
export function given(db: Db, json: string, columns: Record<string, 'bigint' | 'text'>): RawBuilder<unknown> {
  const typed = Object.entries(columns).map(([name, type]) => sql`${sql.id(name)} ${sql.raw(type)}`);
  const picked = Object.keys(columns).map((name) => sql`value ->> ${sql.lit(name)} as ${sql.id(name)}`);
  // The limit tells PostgreSQL's planner the row count. It would otherwise guess 100, and scan whole tables to join.
  return isPostgres(db)
    ? sql`(select * from json_to_recordset(${json}) as record(${sql.join(typed)}) limit json_array_length(${json})) as given`
    : sql`(select ${sql.join(picked)} from json_each(${json})) as given`;
}

/** Inserts the rows of a JSON array of objects. An `on conflict` clause may follow. */
export function insertGiven(db: Db, table: string, json: string, columns: Record<string, 'bigint' | 'text'>) {
  const names = sql.join(Object.keys(columns).map((name) => sql.id(name)));
  // Without a `where`, SQLite would take `on conflict` for part of a join.
  return sql`insert into ${sql.table(table)} (${names}) select ${names} from ${given(db, json, columns)} where true`;
}

/** Gathers a query's rows into one JSON text, an array of arrays, so that one statement can return several lists. */
export const gather = (db: Db, columns: string): RawBuilder<string> =>
  isPostgres(db)
    ? sql`coalesce(json_agg(json_build_array(${sql.raw(columns)}))::text, '[]')`
    : sql`json_group_array(json_array(${sql.raw(columns)}))`;

/** Gathers named subqueries, each of which gives at most one text, into the text of a JSON object. */
export function jsonObject(db: Db, subqueries: Record<string, RawBuilder<string>>): RawBuilder<string> {
  // `|| ''` keeps a subquery's own JSON a string on SQLite, as it is on PostgreSQL.
  const pairs = sql.join(Object.entries(subqueries).map(([name, query]) => sql`${sql.lit(name)}, (${query}) || ''`));
  return isPostgres(db) ? sql`json_build_object(${pairs})::text` : sql`json_object(${pairs})`;
}

/** Keeps the selected players from being deleted before the commit. SQLite has one writer, and needs no row locks. */
export const lockPlayersAgainstDelete = (db: Db): RawBuilder<unknown> =>
  isPostgres(db) ? sql`for key share of players` : sql``;

/** Runs several writes, in one round trip on PostgreSQL. No write may read what another writes. */
export async function runTogether(tx: Tx, writes: CompiledQuery[]): Promise<void> {
  if (!isPostgres(tx)) {
    for (const write of writes) await tx.executeQuery(write);
    return;
  }
  const parameters: unknown[] = [];
  const steps = writes.map((write, step) => {
    const renumbered = write.sql.replace(/\$(\d+)/g, (_, number) => `$${parameters.length + Number(number)}`);
    parameters.push(...write.parameters);
    return `step${step} as (${renumbered})`;
  });
  if (steps.length > 0) await tx.executeQuery(CompiledQuery.raw(`with ${steps.join(', ')} select`, parameters));
}
