import type Sqlite from 'better-sqlite3';

/**
 * Rewrites the `players` table, to remove all traces of deleted players. `secure_delete` zeroes a deleted row, but when
 * SQLite moves rows between pages it can leave an old copy behind, about once in 5,000 rows.
 */
export function rewritePlayers(file: Sqlite.Database): void {
  const rewrite = file.transaction(() =>
    file.exec(`create temp table kept as select * from players;
      delete from players;
      insert into players select * from kept;
      drop table kept`),
  );
  // With foreign keys on, deleting the players would delete every score too.
  file.pragma('foreign_keys = OFF');
  try {
    if (file.pragma('foreign_keys', { simple: true }) === 0) rewrite.immediate();
  } finally {
    file.pragma('foreign_keys = ON');
  }
}
