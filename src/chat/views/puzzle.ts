import { positionOf } from '../../game/hints.ts';
import type { Progress } from '../../game/scoring.ts';
import { placeOf } from '../../game/standings.ts';
import { type Cell, Grid } from '../../search/grid.ts';
import { findAllPaths } from '../../search/search.ts';
import type { Puzzle } from '../../store/puzzles.ts';
import { buttons, type Card, card, hasCell, text } from '../card.ts';
import type { Context } from '../command.ts';
import { button, guessButton, hintButton, LEADERBOARD } from './buttons.ts';
import { hintLines } from './hint.ts';
import { count, dotted, duration, listOf, ordinal } from './phrases.ts';

export const HOW_TO_PLAY =
  'Spell words of 3 or more letters by joining tiles up, down, left or right. No diagonals, and no tile twice in a word.';

/** Above any designed board's targets. Only a host's own grid can hold more. */
export const MOST_LISTED = 150;

export async function statusLine({ game }: Context, puzzle: Puzzle, progress: Progress): Promise<string> {
  const { targets, points, rank, next } = progress;
  const place = await placeOf(game, puzzle, points);
  return dotted(
    `${targets.length} of ${count(puzzle.targets.length, 'word')}`,
    count(points, 'point'),
    next ? `${rank}, ${next.points} to ${next.rank}` : rank,
    place !== undefined && `${ordinal(place)} today`,
  );
}

/** The board as one player has it. */
export async function puzzleCard(context: Context, puzzle: Puzzle): Promise<Card> {
  const { progress, hint } = await positionOf(context.game, context.seat, puzzle);
  const { targets, missing, bonus, points } = progress;
  const spent = points > 0 && missing.length > 0 ? spentTiles(puzzle.rows, missing) : [];
  return card(
    text(
      [{ strong: `Puzzle ${puzzle.number}` }, ` · closes in ${duration(puzzle.closesAt - context.at)}`],
      points === 0 && HOW_TO_PLAY,
    ),
    { kind: 'board', rows: puzzle.rows, spent },
    text(
      spent.length > 0 && 'Tiles in brackets are in none of the words you have left.',
      targets.length > 0 && `Found: ${listOf(targets, MOST_LISTED)}`,
      bonus.length > 0 && `Bonus: ${listOf(bonus, 30)}`,
      missing.length > 0 ? `Left: ${byLength(missing)}` : 'You found every word!',
      ...(hint ? hintLines(hint) : []),
    ),
    text(await statusLine(context, puzzle, progress)),
    buttons(guessButton(puzzle), hintButton(puzzle), LEADERBOARD, button('Stats', 'stats'), button('Help', 'help')),
  );
}

function byLength(words: string[]): string {
  const lengths = [...new Set(words.map((word) => word.length))].sort((a, b) => a - b);
  const howMany = (length: number) => words.filter((word) => word.length === length).length;
  return lengths.map((length, index) => `${howMany(length)} with ${length}${index === 0 ? ' letters' : ''}`).join(', ');
}

function spentTiles(rows: string[], missing: string[]): Cell[] {
  const grid = new Grid(rows);
  const used = missing.flatMap((word) => [...findAllPaths(grid, word)].flat());
  const cells = rows.flatMap((letters, row) => [...letters].map((_, column): Cell => [row, column]));
  return cells.filter((cell) => !hasCell(used, ...cell));
}
