// An export is JSON Lines: a header that names its format, one line a row with parents before children, and a footer
// that counts the rows. A released format never changes: docs/developing.md says how to store more.

import type { Insertable } from 'kysely';
import { IANAZone } from 'luxon';
import * as z from 'zod';
import { isSpelledWord, isTiles, LANGUAGES } from '../../engine/words/languages.ts';
import { MIXED } from '../../rules/channel.ts';
import { NEVER } from '../../rules/puzzle.ts';
import { TOP_RANK } from '../../rules/scoring.ts';
import { daysOf, weekdaysIn } from '../../rules/time/days.ts';
import type { Database, Tx } from '../db/db.ts';
import { isGrid, storedBoard, storedPictures, word } from '../db/json.ts';
import * as results from '../db/migrations/002-results.ts';
import * as hosts from '../db/migrations/005-hosts.ts';
import * as firstHosts from '../db/migrations/008-first-hosts.ts';
import * as contests from '../db/migrations/011-contests.ts';
import { CHANNEL_POST_KINDS, DIRECT_POST_KINDS, HONOUR_KINDS, type Schema, splitWords } from '../schema.ts';

// Each maximum leaves room to keep counting: within a button's id, PostgreSQL's `integer`, and the calendar.
const id = z.int().min(0).max(1e14);
const count = z.int().min(0).max(2e9);
const moment = z.int().min(0).max(NEVER);
const timeOfDay = z.int().min(0).max(1439);
const flag = z.literal([0, 1]);
const text = z.string().refine((value) => !/\p{Cs}/u.test(value), 'holds half a character');
const words = text
  .normalize()
  .refine((list) => splitWords(list).every((tiles) => isTiles(tiles, 'any')), 'not words in capitals');
const zone = text.refine((name) => IANAZone.create(name).isValid, 'not a time zone');
const jsonOf = (shape: z.ZodType, what: string) =>
  text.refine((value) => shape.safeParse(parseJson(value)).success, `not ${what} in JSON`);

const FORMAT_1 = {
  spaces: z.strictObject({
    id,
    platform: text,
    externalId: text,
    removedAt: moment.nullable(),
    installation: text.nullable(),
    installedAt: moment.nullable(),
    editAfter: moment,
  }),
  channels: z.strictObject({
    id,
    spaceId: id,
    externalId: text,
    time: timeOfDay.nullable(),
    zone: zone.nullable(),
    days: z.enum(['daily', 'weekdays']),
    size: z.literal([4, 5, 6]),
    posts: z.enum(['on', 'off']).nullable(),
    host: text.nullable(),
    paused: text.includes(' ', 'not a sentence').nullable(),
    idle: count,
    nextBoard: jsonOf(storedBoard, 'a board').nullable(),
    dueAt: moment.nullable(),
    editAfter: moment,
  }),
  // A player's id is also their practice's number, so it must fit a `count`.
  players: z.strictObject({ id: count, spaceId: id, externalId: text, name: text.nullable() }),
  puzzles: z.strictObject({
    id,
    channelId: id,
    number: count,
    day: z.iso.date(),
    opensAt: moment,
    closesAt: moment,
    rows: words.refine((rows) => isGrid(rows.split(' ')), 'not rows of one length'),
    keystone: word.nullable(),
    targets: words,
    bonus: words,
    threshold: count,
    settled: flag,
  }),
  scores: z.strictObject({ puzzleId: id, playerId: id, points: count, hints: words }),
  finds: z.strictObject({ puzzleId: id, playerId: id, word, points: count, foundAt: moment }),
  totals: z.strictObject({
    channelId: id,
    playerId: id,
    through: count,
    points: count,
    played: count,
    wins: count,
    keystones: count,
    streak: count,
    bestStreak: count,
    longest: word,
  }),
  posts: z.strictObject({
    id,
    puzzleId: id,
    kind: z.enum(['daily', 'goal', 'farewell']),
    sequence: count,
    state: z.enum(['pending', 'sending', 'sent', 'unknown', 'ended']),
    changes: count,
    dueAt: moment,
    claim: count,
    failures: count,
    sentAt: moment.nullable(),
    message: text.nullable(),
    pictures: jsonOf(storedPictures, 'names and references'),
  }),
  allowed: z.strictObject({ channelId: id, word }),
};

const pause = z.enum([
  'removed',
  'not-in-server',
  'no-permission',
  'not-text-channel',
  'thread-archived',
  'thread-locked',
  'not-installed',
  'not-invited',
  'archived',
  'restricted',
]);

const days = text.refine((value) => value !== '' && daysOf(weekdaysIn(value)) === value, 'not a set of days');
const language = z.enum(LANGUAGES);
const ofCustom = { title: text.nullable(), clue: text.nullable(), setBy: id.nullable(), setByHash: text.nullable() };

const FORMAT_2 = {
  ...FORMAT_1,
  spaces: FORMAT_1.spaces.extend({ hashKey: text.nullable(), organisation: text.nullable(), commandsOnly: flag }),
  channels: FORMAT_1.channels.extend({
    paused: pause.nullable(),
    setAside: flag,
    rounds: z.enum(['anyone', 'hosts', 'off']),
    days,
    ping: text.regex(/^\w+$/).nullable(),
    game: z.enum(['on', 'off']),
    reopenedAt: moment,
    movedTo: id.nullable(),
    language: language.nullable(),
  }),
  puzzles: FORMAT_1.puzzles.extend({
    kind: z.enum(['daily', 'round', 'practice']),
    ownerId: id.nullable(),
    breaksStreaks: flag.nullable(),
    weekBest: count.nullable(),
    monthBest: count.nullable(),
    seasonBest: count.nullable(),
    copyOf: count.nullable(),
    ...ofCustom,
    goalReached: flag,
    entrants: count.nullable(),
    language,
  }),
  scores: FORMAT_1.scores.extend({ forgottenHints: count }),
  posts: FORMAT_1.posts.extend({
    kind: z.enum(['daily', 'goal', 'farewell', 'round', 'result', 'reminder']),
    playerId: id.nullable(),
    refusal: z.enum([...pause.options, 'filtered', 'delayed']).nullable(),
  }),
  results: z.strictObject({
    puzzleId: id,
    playerId: id,
    points: count,
    place: count,
    foundKeystone: flag,
    longest: word,
  }),
  forgotten: z.strictObject({ puzzleId: id, hash: text, hints: count }),
  opened: z.strictObject({ channelId: id, playerId: id, puzzleId: id, activeAt: moment }),
  reminders: z.strictObject({
    channelId: id,
    playerId: id,
    time: timeOfDay,
    zone,
    state: z.enum(['on', 'off', 'unplayed', 'refused']),
    dueAt: moment,
    lastDay: z.iso.date().nullable(),
    lastNumber: count,
    unplayed: count,
  }),
  customs: z.strictObject({
    id,
    channelId: id,
    day: z.iso.date().nullable(),
    board: jsonOf(storedBoard, 'a board'),
    ...ofCustom,
    language,
  }),
  exclusions: z.strictObject({ id, channelId: id, playerId: id.nullable(), hash: text.nullable(), since: moment }),
  hosts: z.strictObject({ channelId: id, playerId: id }),
  seasons: z.strictObject({ channelId: id, firstNumber: count.min(1), name: text.nullable() }),
};

const spelledWords = text.normalize().refine((list) => splitWords(list).every(isSpelledWord), 'not words in capitals');

const pauseOfFormat3 = z.enum([...pause.options, 'verification-level']);

/** Nobody could solve a theme that had such a word. */
const STRAY_THEME_WORD = 'a theme word is not among the targets';
const areAmong = (some: string[], all: string[]) => some.every((one) => all.includes(one));

const FORMAT_3 = {
  ...FORMAT_2,
  spaces: FORMAT_2.spaces.extend({ calledAt: moment.nullable(), checkedAt: moment }),
  channels: FORMAT_2.channels
    .omit({ host: true, nextBoard: true })
    .extend({ size: z.literal([4, 5, 6, MIXED]), paused: pauseOfFormat3.nullable(), deletedAt: moment.nullable() }),
  puzzles: FORMAT_2.puzzles
    .omit({ weekBest: true, monthBest: true, seasonBest: true })
    .extend({ themeTitle: text.nullable(), themeWords: words, hostSpellings: spelledWords, teamStreak: count })
    .refine(({ themeWords, targets }) => areAmong(splitWords(themeWords), splitWords(targets)), {
      path: ['themeWords'],
      error: STRAY_THEME_WORD,
    }),
  posts: FORMAT_2.posts.extend({
    kind: z.enum([...CHANNEL_POST_KINDS, ...DIRECT_POST_KINDS]),
    refusal: z.enum([...pauseOfFormat3.options, 'filtered', 'delayed']).nullable(),
    cancelled: flag,
  }),
  players: FORMAT_2.players.extend({ directChannel: text.regex(/^\w+$/).nullable() }),
  customs: FORMAT_2.customs.extend({
    board: jsonOf(storedBoard.nullable(), 'a board').refine((json) => {
      const board = storedBoard.safeParse(parseJson(json)).data;
      return !board?.theme || areAmong(board.theme.words, board.targets);
    }, STRAY_THEME_WORD),
  }),
  results: FORMAT_2.results.extend({ solvedTheme: flag, rank: count.max(TOP_RANK) }),
  totals: FORMAT_2.totals.extend({
    themes: count,
    bestScore: count,
    ranks: text.regex(/^\d{1,9}( \d{1,9}){6}$/, 'not seven counts'),
  }),
  endings: z.strictObject({ channelId: id, name: text, breaksTies: flag, points: count, wins: count, themes: count }),
  teams: z.strictObject({ id, channelId: id, name: text.min(1), position: count.nullable() }),
  teamMembers: z.strictObject({ channelId: id, playerId: id, teamId: id }),
  teamEntries: z.strictObject({
    id,
    puzzleId: id,
    playerId: id.nullable(),
    teamId: id,
    points: count,
    solvedTheme: flag,
  }),
  teamScores: z.strictObject({ teamId: id, span: text, points: count, wins: count, themes: count }),
  honours: z.strictObject({
    puzzleId: id,
    playerId: id,
    channelId: id,
    kind: z.enum(HONOUR_KINDS),
    word: word.nullable(),
    figure: count.nullable(),
  }),
  suggestions: z.strictObject({ channelId: id, playerId: id, word, puzzleId: id, at: moment }),
};

/** Left out: receipts and heartbeats last only minutes, spans and round wins are recomputed, and links are personal. */
export type ExportedTable = Exclude<keyof Schema, 'receipts' | 'heartbeats' | 'spans' | 'roundWins' | 'links'>;

export interface Format {
  /** The shape of each table's rows, with parent tables before their children. */
  tables: Partial<Record<ExportedTable, z.ZodObject>>;
  /** Adds back the columns that this format has and the current schema lacks. The upgrades drop them again. */
  prepare?(tx: Tx): Promise<void>;
  /** Brings this format's rows, once they are inserted, up to the current schema. */
  upgrade?(tx: Tx, dialect: Database['dialect']): Promise<void>;
  /** The part of the upgrade that needs the sums in `spans`. */
  upgradeWithSums?(tx: Tx, dialect: Database['dialect']): Promise<void>;
}

/** The current format. The compiler checks that it has every exported table, and that the schema can hold its rows. */
export const LATEST = { tables: FORMAT_3 satisfies { [Table in ExportedTable]: z.ZodType<Insertable<Schema[Table]>> } };

const BEFORE_FORMAT_3 = {
  async prepare(tx: Tx) {
    await firstHosts.restoreColumns(tx);
    await contests.restoreColumns(tx);
  },
  upgradeWithSums: contests.upgradeRows,
};

export const FORMATS: Record<number, Format> = {
  1: {
    ...BEFORE_FORMAT_3,
    tables: FORMAT_1,
    async upgrade(tx, dialect) {
      await results.upgradeRows(tx, dialect);
      await hosts.upgradeRows(tx);
      await firstHosts.upgradeRows(tx);
    },
  },
  2: { ...BEFORE_FORMAT_3, tables: FORMAT_2, upgrade: firstHosts.upgradeRows },
  3: LATEST,
};

/** Returns undefined for text that is not JSON, so that each caller can word its own error. */
export function parseJson(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}
