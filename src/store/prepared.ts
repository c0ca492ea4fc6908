import type { Compilable, CompiledQuery } from 'kysely';
import type { Db } from './schema.ts';

/**
 * A query that is built once and then only given new values. Building costs as much as running, so a guess uses
 * this for its queries of fixed shape. `build` is given placeholders: it may pass its arguments to Kysely, and do nothing
 * else with them.
 */
export function prepared<Args extends (string | number)[], Row>(build: (db: Db, ...args: Args) => Compilable<Row>) {
  const byDialect = new WeakMap<object, CompiledQuery<Row>>();
  return async (db: Db, ...args: Args): Promise<Row[]> => {
    const { adapter } = db.getExecutor();
    let query = byDialect.get(adapter);
    if (!query) {
      query = build(db, ...(args.map((_, index) => ({ index })) as never)).compile();
      byDialect.set(adapter, query);
    }
    const parameters = query.parameters.map((value) => (isPlaceholder(value) ? args[value.index] : value));
    return (await db.executeQuery<Row>({ ...query, parameters })).rows;
  };
}

const isPlaceholder = (value: unknown): value is { index: number } => typeof value === 'object' && value !== null;
