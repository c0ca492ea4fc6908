import { type Board, blockedWords, solve } from '../puzzle/solver.ts';
import type { Cell } from '../search/grid.ts';
import { findPath } from '../search/search.ts';
import { type Channel, updateChannel } from '../store/channels.ts';
import { kindOf } from '../words/lexicon.ts';
import type { Game } from './game.ts';
import { designFor } from './opening.ts';

export const CUSTOM = { fewestTiles: 3, mostTiles: 6, fewestTargets: 5 };

export type Customised =
  | { kind: 'stored'; board: Board }
  | { kind: 'wrong-size' | 'blocked-word' | 'no-fit' }
  | { kind: 'few-targets'; targets: number }
  | { kind: 'blocked-trail'; start: Cell };

export async function useGrid(game: Game, channel: Channel, rows: string[]): Promise<Customised> {
  const sides = [rows.length, rows[0]?.length ?? 0];
  if (sides.some((tiles) => tiles < CUSTOM.fewestTiles || tiles > CUSTOM.mostTiles)) return { kind: 'wrong-size' };
  const [start] = blockedWords(rows).flatMap((word) => findPath(rows, word) ?? []);
  if (start) return { kind: 'blocked-trail', start };
  const board = solve(rows);
  if (board.targets.length < CUSTOM.fewestTargets) return { kind: 'few-targets', targets: board.targets.length };
  return store(game, channel, board);
}

/** Designs now, so that a word that cannot fit is refused now and not at the changeover. */
export async function useWord(game: Game, channel: Channel, word: string): Promise<Customised> {
  if (kindOf(word) === 'blocked') return { kind: 'blocked-word' };
  const board = await designFor(game, channel, word);
  return board ? store(game, channel, board) : { kind: 'no-fit' };
}

export async function useOrdinary(game: Game, channel: Channel): Promise<void> {
  await game.db.write((tx) => updateChannel(tx, channel.id, { nextBoard: null }));
}

async function store(game: Game, channel: Channel, board: Board): Promise<Customised> {
  await game.db.write((tx) => updateChannel(tx, channel.id, { nextBoard: JSON.stringify(board) }));
  return { kind: 'stored', board };
}
