import type Sqlite from 'better-sqlite3';

/**
 * `secure_delete` zeroes a row where it now is. When SQLite moves rows between pages it can leave an old copy behind,
 * about once in 5,000 rows, and only writing the table afresh removes that copy.
 */
export function rewritePlayers(file: Sqlite.Database): void {
  const rewrite = file.transaction(() =>
    file.exec(`create temp table kept as select * from players;
      delete from players;
      insert into players select * from kept;
      drop table kept`),
  );
  // Otherwise the deletion would take every score with it.
  file.pragma('foreign_keys = OFF');
  try {
    if (file.pragma('foreign_keys', { simple: true }) === 0) rewrite.immediate();
  } finally {
    file.pragma('foreign_keys = ON');
  }
}
