import { IANAZone } from 'luxon';
import { z } from 'zod';
import type { Row, Schema } from './schema.ts';

// An archive is JSON Lines: a header, one line a row with parents before children, and a footer that counts the rows.

export const FORMAT = 1;

const int = z.int().nonnegative();
const text = z.string();
const word = text.regex(/^[A-Z]+$/);
const words = text.regex(/^[A-Z ]*$/);
const jsonOf = (shape: z.ZodType, what: string) =>
  text.refine((value) => shape.safeParse(parseJson(value)).success, `not ${what} in JSON`);
const isGrid = (rows: string[]) => rows.every((row) => row.length > 0 && row.length === rows[0]?.length);
const board = z.object({
  rows: z.array(word).nonempty().refine(isGrid),
  keystone: word.nullable(),
  targets: z.array(word),
  bonus: z.array(word),
});
const zone = text.refine((name) => IANAZone.create(name).isValid, 'not a time zone');

export type Table = keyof Schema;

/** In the order that foreign keys need. */
export const TABLES: { [T in Table]: { key: (keyof Row<T> & string)[]; row: z.ZodType<Row<T>> } } = {
  spaces: {
    key: ['id'],
    row: z.strictObject({
      id: int,
      platform: text,
      externalId: text,
      removedAt: int.nullable(),
      installation: text.nullable(),
      installedAt: int.nullable(),
      editAfter: int,
    }),
  },
  channels: {
    key: ['id'],
    row: z.strictObject({
      id: int,
      spaceId: int,
      externalId: text,
      time: int.max(1439).nullable(),
      zone: zone.nullable(),
      days: z.enum(['daily', 'weekdays']),
      size: z.literal([4, 5, 6]),
      posts: z.enum(['on', 'off']).nullable(),
      host: text.nullable(),
      paused: text.nullable(),
      idle: int,
      nextBoard: jsonOf(board, 'a board').nullable(),
      dueAt: int.nullable(),
      editAfter: int,
    }),
  },
  players: { key: ['id'], row: z.strictObject({ id: int, spaceId: int, externalId: text, name: text.nullable() }) },
  puzzles: {
    key: ['id'],
    row: z.strictObject({
      id: int,
      channelId: int,
      number: int,
      day: z.iso.date(),
      opensAt: int,
      closesAt: int,
      rows: words.refine((rows) => isGrid(rows.split(' ')), 'not rows of one length'),
      keystone: word.nullable(),
      targets: words,
      bonus: words,
      threshold: int,
      settled: z.literal([0, 1]),
    }),
  },
  scores: {
    key: ['puzzleId', 'playerId'],
    row: z.strictObject({ puzzleId: int, playerId: int, points: int, hints: words }),
  },
  finds: {
    key: ['puzzleId', 'playerId', 'word'],
    row: z.strictObject({ puzzleId: int, playerId: int, word, points: int, foundAt: int }),
  },
  totals: {
    key: ['channelId', 'playerId'],
    row: z.strictObject({
      channelId: int,
      playerId: int,
      through: int,
      points: int,
      played: int,
      wins: int,
      keystones: int,
      streak: int,
      bestStreak: int,
      longest: word,
    }),
  },
  posts: {
    key: ['id'],
    row: z.strictObject({
      id: int,
      puzzleId: int,
      kind: z.enum(['daily', 'goal', 'farewell']),
      sequence: int,
      state: z.enum(['pending', 'sending', 'sent', 'unknown', 'ended']),
      changes: int,
      dueAt: int,
      claim: int,
      failures: int,
      sentAt: int.nullable(),
      message: text.nullable(),
      pictures: jsonOf(z.record(text, text), 'names and references'),
    }),
  },
  allowed: { key: ['channelId', 'word'], row: z.strictObject({ channelId: int, word }) },
};

export const TABLE_NAMES = Object.keys(TABLES) as Table[];

export function parseJson(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}
