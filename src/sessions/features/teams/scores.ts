// Teams' scores. Settling stores them, so a player who is later forgotten takes no point from their team.

import type { Puzzle, PuzzleHeading } from '../../../rules/puzzle.ts';
import { ALL_TIME, contestsOf, dailySpan, type Span } from '../../../rules/rankings/spans.ts';
import { type Placed, placed } from '../../../rules/rankings/standings.ts';
import type { LockedChannel } from '../../../store/channels.ts';
import type { Db, Tx } from '../../../store/db/db.ts';
import { readExcluded } from '../../../store/exclusions.ts';
import type { Row } from '../../../store/schema.ts';
import { readSeasonStarts } from '../../../store/seasons.ts';
import type { SettledDaily } from '../../dependencies.ts';
import { readUnsettledIn } from '../../results/rankings.ts';
import { addToScores, readEntries, readPastEntries, readStoredScores, readTeams, writeEntries } from './queries.ts';
import { contributionOf, scoresOf, type TeamScore, type TeamsView } from './rules.ts';

type Points = Pick<PuzzleHeading, 'number' | 'day'> & { teamId: number; points: number };

/** Adds each daily's points to its own span, and to its week, month, season and all time. */
async function addPoints(tx: Tx, channelId: number, dailies: Points[]): Promise<void> {
  const starts = await readSeasonStarts(tx, channelId);
  const rows = new Map<string, Row<'teamScores'>>();
  for (const { teamId, points, ...daily } of dailies) {
    for (const span of [dailySpan(daily.number).name, ...contestsOf(daily, starts), ALL_TIME.name]) {
      const key = `${teamId} ${span}`;
      rows.set(key, { teamId, span, points: (rows.get(key)?.points ?? 0) + points });
    }
  }
  await addToScores(tx, [...rows.values()]);
}

export async function addTeamScores(tx: Tx, { puzzle, players }: SettledDaily): Promise<void> {
  const { id, channelId, number, day } = puzzle;
  const entries = players.length > 0 ? await readEntries(tx, id) : [];
  if (entries.length === 0) return;
  await writeEntries(tx, entries);
  const ranked = new Set(players.flatMap(({ playerId, isExcluded }) => (isExcluded ? [] : playerId)));
  const scores = scoresOf(entries.filter(({ playerId }) => ranked.has(playerId)));
  await addPoints(
    tx,
    channelId,
    [...scores].map(([teamId, points]) => ({ number, day, teamId, points })),
  );
}

/** Takes an excluded player's part out of their teams' stored scores, or gives a restored player's part back. */
export async function rescoreTeams(tx: Tx, channel: LockedChannel, playerId: number, isExcluded: boolean) {
  const changes = (await readPastEntries(tx, channel.id, playerId)).map(({ points, lowestCounted, ...entry }) => ({
    ...entry,
    points: (isExcluded ? -1 : 1) * contributionOf(points, lowestCounted),
  }));
  if (changes.length > 0) await addPoints(tx, channel.id, changes);
}

/** Ranks the teams in a span. A team with no points is listed only while it can still score there. */
export async function readTeamPlaces(db: Db, channelId: number, span: Span): Promise<Placed<TeamScore>[]> {
  const teams = await readTeams(db, channelId);
  if (teams.length === 0) return [];
  const excluded = await readExcluded(db, channelId);
  const unsettled = new Map<string, Map<number, number>>();
  for (const { id, number } of await readUnsettledIn(db, channelId, span)) {
    const entries = (await readEntries(db, id)).filter(({ playerId }) => !excluded.has(playerId));
    unsettled.set(dailySpan(number).name, scoresOf(entries));
  }
  const stored = await readStoredScores(
    db,
    teams.map(({ id }) => id),
    [span.name, ...unsettled.keys()],
  );
  // A daily that has just been settled is in the stored scores already.
  for (const row of stored) unsettled.delete(row.span);

  const scores = teams.flatMap(({ id, name, position }) => {
    const settled = stored.find((row) => row.teamId === id && row.span === span.name)?.points ?? 0;
    const points = [...unsettled.values()].reduce((sum, scores) => sum + (scores.get(id) ?? 0), settled);
    return points > 0 || (position !== null && !span.isOver) ? { id, name, points } : [];
  });
  return placed(scores);
}

export async function readTeamsForPost(db: Db, { channelId, number, settled }: Puzzle): Promise<TeamsView> {
  if ((await readTeams(db, channelId)).length === 0) return { scores: [], winners: [] };
  const last = await readTeamPlaces(db, channelId, dailySpan(number - 1, true));
  const scores = await readTeamPlaces(db, channelId, dailySpan(number, settled));
  return { scores, winners: last.filter(({ place }) => place === 1) };
}
