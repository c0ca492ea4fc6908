// Ranking a puzzle's players, and building the views that show a ranking.

import { KINDS } from '../../rules/kinds.ts';
import { GRACE_MS, type Puzzle } from '../../rules/puzzle.ts';
import { ranked } from '../../rules/results.ts';
import { worthOf } from '../../rules/scoring.ts';
import type { Season } from '../../rules/seasons.ts';
import { themeAnswersOf } from '../../rules/spoilers.ts';
import { LEADERBOARD_LINES, placed, withTiesOrdered } from '../../rules/standings.ts';
import { hasReachedGoal, teamProgressOf } from '../../rules/team.ts';
import { spanOf } from '../../rules/time/calendar.ts';
import { type ChannelView, channelView, type FinishedDaily, type Ranking } from '../../rules/views.ts';
import type { Db } from '../../store/db/db.ts';
import { readExcluded } from '../../store/exclusions.ts';
import { readDaily, readUnsettled } from '../../store/puzzles.ts';
import {
  countFinders,
  countPlayers,
  readEfforts,
  readFinderNames,
  readPlaces,
  readPuzzleScores,
  readSeasonScores,
  readSpanScores,
} from '../../store/scores.ts';
import { readSeasons } from '../../store/seasons.ts';
import type { Core } from '../dependencies.ts';
import { createSharedResultQueue } from '../queue.ts';

export type Rankings = ReturnType<typeof createRankings>;

export function createRankings({ db }: Core) {
  // This reads a row for every player, so callers who ask together share one read.
  const finished = createSharedResultQueue((key: [channelId: number, number: number]) => readFinished(db.read, ...key));

  return {
    finished,

    async channelView(puzzle: Puzzle): Promise<ChannelView> {
      const { id, channelId, number, day, opensAt, keystone } = puzzle;
      const last = await finished([channelId, number - 1]);
      const ifJustEnded = async (unit: 'week' | 'month') =>
        last && last.puzzle.day < spanOf(day, unit).firstDay
          ? readSpanScores(db.read, channelId, spanOf(day, unit, 1))
          : [];
      // The post hides the words of rounds that were open when it was sent. A word that vanished later would be a clue.
      const rounds = (await readUnsettled(db.read, channelId)).filter(
        (other) => other.kind === 'round' && other.opensAt <= opensAt + GRACE_MS,
      );
      return channelView({
        puzzle,
        finders: await countFinders(db.read, id),
        keystoneFinders: keystone ? await readFinderNames(db.read, id, keystone) : [],
        solvers: await readSolvers(db.read, puzzle),
        players: (await countPlayers(db.read, id)).ranked,
        last,
        lastWeek: await ifJustEnded('week'),
        lastMonth: await ifJustEnded('month'),
        newSeason: await readNewSeason(db.read, puzzle),
        open: [puzzle, ...rounds],
      });
    },
  };
}

export async function readRanking(db: Db, puzzle: Puzzle): Promise<Ranking> {
  const places = puzzle.settled
    ? ranked(await readPlaces(db, puzzle.id), await readExcluded(db, puzzle.channelId))
    : placed(await readPuzzleScores(db, puzzle.id));
  // Hints and finds are read only for the players shown, to order ties, and for any who may have found every target. A
  // round's points may be doubled, so they are no guide, and every player of a round is read.
  const lastShown = KINDS[puzzle.kind].isRace ? undefined : places[LEADERBOARD_LINES - 1];
  const fewestPoints = Math.min(lastShown?.points ?? 0, worthOf(puzzle, puzzle.targets));
  return { puzzle, places: withTiesOrdered(puzzle, places, await readEfforts(db, puzzle, fewestPoints)) };
}

export const isAtGoal = async (db: Db, daily: Puzzle): Promise<boolean> =>
  daily.goalReached || hasReachedGoal(teamProgressOf(daily, await countFinders(db, daily.id)));

async function readNewSeason(db: Db, { channelId, number }: Puzzle) {
  const { last: ended, current: season } = await readSeasons(db, channelId, number);
  if (!ended || season.firstNumber !== number) return undefined;
  return { season, ended, places: await readSeasonRanking(db, channelId, ended, number - 1) };
}

/** Ranks the players of a season that has ended. If its winner has been forgotten, the runner-up is still second. */
export async function readSeasonRanking(db: Db, channelId: number, season: Season, lastNumber: number) {
  const scores = await readSeasonScores(db, channelId, season, lastNumber);
  const best = (await readDaily(db, channelId, lastNumber))?.seasonBest ?? 0;
  const vacant = scores.every(({ points }) => points < best) ? 1 : 0;
  return placed(scores).map((score) => ({ ...score, place: score.place + vacant }));
}

async function readFinished(db: Db, channelId: number, number: number): Promise<FinishedDaily | undefined> {
  const puzzle = await readDaily(db, channelId, number);
  if (!puzzle) return undefined;
  const ranking = await readRanking(db, puzzle);
  return { ...ranking, finders: await countFinders(db, puzzle.id), solvers: await readSolvers(db, puzzle) };
}

const readSolvers = async (db: Db, puzzle: Puzzle) =>
  puzzle.theme ? readFinderNames(db, puzzle.id, ...themeAnswersOf(puzzle)) : [];
