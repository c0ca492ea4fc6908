import type { Cell } from '../search/grid.ts';
import { findPath } from '../search/search.ts';
import { countFinders, readFinds, readHints, writeHints } from '../store/finds.ts';
import { lockUnsettled, type Puzzle } from '../store/puzzles.ts';
import type { Db } from '../store/schema.ts';
import { clue } from '../words/definitions.ts';
import type { Game } from './game.ts';
import { hasReached, type Progress, progressOf } from './scoring.ts';
import type { Seat } from './seats.ts';

const FIRST_HINTS = 3;
const TARGETS_A_HINT = 3;

/** All that a player may know of a hinted word. The word itself never leaves this file. */
export interface Hint {
  length: number;
  start: Cell;
  letters: string;
  /** The second step: a definition or, where there is none, the last tile. */
  more?: { clue: string } | { end: Cell };
}

/** A player's whole position in a puzzle. */
export interface Position {
  progress: Progress;
  hint?: Hint;
  hintsLeft: number;
  targetsToNextHint: number;
}

export async function positionOf({ db }: Game, { playerId }: Seat, puzzle: Puzzle): Promise<Position> {
  const entry = { puzzleId: puzzle.id, playerId };
  return position(puzzle, progressOf(puzzle, await readFinds(db.read, entry)), await readHints(db.read, entry));
}

/** Goes a step deeper on the current word, or starts on another. Spends nothing if there is nothing new to tell. */
export const takeHint = (game: Game, { playerId }: Seat, puzzle: Puzzle, another: boolean): Promise<Position> =>
  game.db.write(async (tx) => {
    const entry = { puzzleId: puzzle.id, playerId };
    const isOpen = await lockUnsettled(tx, puzzle.id);
    const progress = progressOf(puzzle, await readFinds(tx, entry));
    const hints = await readHints(tx, entry);
    const before = position(puzzle, progress, hints);
    if (!isOpen || before.hintsLeft === 0) return before;

    const current = currentWord(progress, hints);
    const deeper = before.hint?.more ? undefined : current;
    const word = current && !another ? deeper : await chooseWord(tx, puzzle, progress, hints);
    if (!word) return before;
    await writeHints(tx, entry, [...hints, word]);
    return position(puzzle, progress, [...hints, word]);
  });

const currentWord = (progress: Progress, hints: string[]) => hints.findLast((word) => progress.missing.includes(word));

/** A stuck player gets the word that most others have; a strong one, the word that the team most needs. */
async function chooseWord(tx: Db, puzzle: Puzzle, progress: Progress, hints: string[]): Promise<string | undefined> {
  const fresh = progress.missing.filter((word) => !hints.includes(word));
  if (fresh.length === 0) return undefined;
  const finders = await countFinders(tx, puzzle.id, fresh);
  const order = hasReached(progress, 'Pathfinder') ? 1 : -1;
  return fresh.sort((a, b) => order * ((finders.get(a) ?? 0) - (finders.get(b) ?? 0)) || effort(a) - effort(b))[0];
}

/** Short words first, except those of three letters, which a hint all but spells out. */
const effort = (word: string) => (word.length === 3 ? 5.5 : word.length);

function position(puzzle: Puzzle, progress: Progress, hints: string[]): Position {
  const word = currentWord(progress, hints);
  return {
    progress,
    hint: word ? hintFor(puzzle, word, hints.filter((hinted) => hinted === word).length) : undefined,
    hintsLeft: FIRST_HINTS + Math.floor(progress.targets.length / TARGETS_A_HINT) - hints.length,
    targetsToNextHint: TARGETS_A_HINT - (progress.targets.length % TARGETS_A_HINT),
  };
}

function hintFor(puzzle: Puzzle, word: string, step: number): Hint {
  const trail = findPath(puzzle.rows, word);
  const [start, end] = [trail?.[0], trail?.at(-1)];
  if (!start || !end) throw new Error('A target has no trail');
  if (step === 1) return { length: word.length, start, letters: word.slice(0, 2) };
  const meaning = clue(word);
  const letters = word.slice(0, Math.ceil(word.length / 2));
  return { length: word.length, start, letters, more: meaning ? { clue: meaning } : { end } };
}
