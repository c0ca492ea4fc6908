// Works out teams' scores, the team streak and tie-breaks from the stored finds, and from what the test has done.
// It reads no result, sum or team from the database, and shares no rule with the game.
import { spanOf } from '../../src/rules/time/calendar.ts';
import { featsOf } from './books.ts';

const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);

function teamScore(points: number[]) {
  const bestFirst = points.toSorted((a, b) => b - a);
  return sum(bestFirst.slice(0, 3)) + bestFirst.slice(3).length;
}

/** Reads every daily, oldest first, with the players who count in it. */
async function readDailies(db) {
  const all = (table) => db.selectFrom(table).selectAll().execute();
  const [finds, exclusions, players] = [await all('finds'), await all('exclusions'), await all('players')];
  const dailies = (await all('puzzles')).filter(({ kind }) => kind === 'daily').sort((a, b) => a.number - b.number);
  return dailies.map((daily) => {
    const scorers = players.flatMap(({ id, externalId: name }) => {
      const own = finds.filter((find) => find.puzzleId === daily.id && find.playerId === id);
      const isExcluded = exclusions.some((one) => one.channelId === daily.channelId && one.playerId === id);
      const scorer = {
        name,
        isExcluded,
        words: own.map(({ word }) => word),
        points: sum(own.map(({ points }) => points)),
      };
      return own.length > 0 && id !== daily.setBy ? scorer : [];
    });
    return { ...daily, scorers, ranked: scorers.filter(({ isExcluded }) => !isExcluded) };
  });
}

export function createContestBooks() {
  const teamsIn = new Map<number, string[]>();
  /** Keyed by a channel's or a puzzle's id, a space, and a player's or a team's name. */
  const [chosen, scoredFor, forgotten] = [new Map(), new Map(), new Map()];
  /** The best score of a forgotten player in each puzzle, which nobody else can win with less. */
  const forgottenBest = new Map<number, number>();
  const goals = new Set<number>();

  const membersOf = (team, { id, ranked }) => [
    ...ranked.filter(({ name }) => scoredFor.get(`${id} ${name}`) === team),
    ...(forgotten.get(`${id} ${team}`) ?? []),
  ];
  const pointsFor = (team, daily) => teamScore(membersOf(team, daily).map(({ points }) => points));

  return {
    /** Call this after anything that may change an unsettled daily. */
    async observe(db) {
      for (const { id, channelId, settled, scorers, ranked, targets, threshold } of await readDailies(db)) {
        if (settled) continue;
        for (const { name } of scorers) {
          const own = chosen.get(`${channelId} ${name}`);
          if (!scoredFor.get(`${id} ${name}`) && teamsIn.get(channelId)?.includes(own))
            scoredFor.set(`${id} ${name}`, own);
        }
        const isCovered = (word) => ranked.filter(({ words }) => words.includes(word)).length >= threshold;
        if (targets.split(' ').filter(isCovered).length >= 0.8 * targets.split(' ').length) goals.add(id);
      }
    },

    setTeams: (channelId: number, names: string[]) => teamsIn.set(channelId, names),

    join: (channelId: number, name: string, team: string) => chosen.set(`${channelId} ${name}`, team),

    /** Call this just before the player is forgotten. */
    async forget(db, name: string) {
      for (const daily of await readDailies(db)) {
        const [own, team] = [daily.ranked.find((one) => one.name === name), scoredFor.get(`${daily.id} ${name}`)];
        if (own && daily.settled) {
          forgotten.set(`${daily.id} ${team}`, [...(forgotten.get(`${daily.id} ${team}`) ?? []), own]);
          forgottenBest.set(daily.id, Math.max(own.points, forgottenBest.get(daily.id) ?? 0));
        }
        scoredFor.delete(`${daily.id} ${name}`);
        chosen.delete(`${daily.channelId} ${name}`);
      }
      for (const channelId of teamsIn.keys()) chosen.delete(`${channelId} ${name}`);
    },

    /** Each team's and player's points, wins and themes in a period, and the team streak after each settled daily. */
    async recount(db, channelId: number, period: string, teams: string[]) {
      const dailies = (await readDailies(db)).filter((daily) => daily.channelId === channelId);
      const seasons = await db.selectFrom('seasons').selectAll().where('channelId', '=', channelId).execute();
      const counted = dailies.filter(isIn(period, dailies.at(-1), seasons));

      const closed = counted.filter(({ settled }) => settled);
      const hasWon = (team, daily) =>
        teams.every((other) => Math.max(1, pointsFor(other, daily)) <= pointsFor(team, daily));
      const teamSums = teams.map((team) => [
        team,
        [
          sum(counted.map((daily) => pointsFor(team, daily))),
          closed.filter((daily) => hasWon(team, daily)).length,
          sum(closed.flatMap((daily) => membersOf(team, daily).map(({ words }) => featsOf(daily, words).solvedTheme))),
        ],
      ]);

      const players = {};
      for (const daily of counted) {
        const best = Math.max(forgottenBest.get(daily.id) ?? 0, ...daily.ranked.map(({ points }) => points));
        for (const { name, points, words } of daily.ranked) {
          const [before = 0, wins = 0, themes = 0] = players[name] ?? [];
          const feats = daily.settled ? [Number(points === best), featsOf(daily, words).solvedTheme] : [0, 0];
          players[name] = [before + points, wins + feats[0], themes + feats[1]];
        }
      }

      let streak = 0;
      const teamStreaks = dailies
        .filter(({ settled }) => settled)
        .map(({ id, breaksStreaks }) => {
          streak = goals.has(id) ? streak + 1 : breaksStreaks ? 0 : streak;
          return streak;
        });
      return { teams: Object.fromEntries(teamSums.filter(([, [points]]) => points)), players, teamStreaks };
    },
  };
}

function isIn(period: string, today, seasons) {
  const back = Number(period === 'yesterday' || period.startsWith('last'));
  const seasonOf = ({ number }) => seasons.filter(({ firstNumber }) => firstNumber <= number).length;
  if (period === 'all') return () => true;
  if (period.endsWith('day')) return ({ number }) => number === today.number - back;
  if (period.endsWith('season')) return (daily) => seasonOf(daily) === seasonOf(today) - back;
  const { firstDay, lastDay } = spanOf(today.day, period.endsWith('week') ? 'week' : 'month', back);
  return ({ day }) => day >= firstDay && day <= lastDay;
}
