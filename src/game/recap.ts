import { type Puzzle, readPuzzle } from '../store/puzzles.ts';
import { periodOf } from './calendar.ts';
import type { Game } from './game.ts';
import { settle } from './results.ts';
import { lastWeeksStandings, type Standing, standings } from './standings.ts';
import { readTeam, type Team } from './team.ts';

export interface Recap {
  puzzle: Puzzle;
  standings: Standing[];
  team: Team;
  /** Empty unless the current puzzle starts a week. */
  weekWinners: Standing[];
}

/** The results of the puzzle before `current`. */
export async function readRecap(game: Game, current: Puzzle): Promise<Recap | undefined> {
  await settle(game, current.channelId, game.now());
  const puzzle = await readPuzzle(game.db.read, current.channelId, current.number - 1);
  if (!puzzle) return undefined;
  const [monday] = periodOf(current.day, 'week');
  const lastWeek = puzzle.day < monday ? await lastWeeksStandings(game, current) : [];
  return {
    puzzle,
    standings: await standings(game, puzzle, 'today'),
    team: await readTeam(game.db.read, puzzle),
    weekWinners: lastWeek.filter(({ place }) => place === 1),
  };
}
