import { useState } from 'preact/hooks';
import { KINDS } from '../../../rules/kinds.ts';
import { isPast, type Leaderboard, type Period, periodsOffered, seasonOf } from '../../../rules/standings.ts';
import type { PlayerView } from '../../../rules/views.ts';
import type { Today } from '../../calls.ts';
import { useReply } from '../hooks/use-reply.ts';
import { get } from '../requests.ts';
import { say } from '../say.ts';
import { state } from '../state.ts';
import { RoundScores } from './round.tsx';
import { Table } from './table.tsx';

export function Scores({ today }: { today: Today }) {
  const { round, view } = today;
  if (round && view.kind === 'round') return <RoundScores round={round} view={view} />;
  return (
    <>
      {round && <RoundScores round={round} view={view} />}
      <Leaderboards today={today} />
      <TeamGoal view={view} />
    </>
  );
}

function Leaderboards({ today: { now, view, dailyNumber } }: { today: Today }) {
  const [period, setPeriod] = useState<Period>('today');
  const request = () => get('standings', { period }).then((reply) => ({ ...reply, period }));
  const leaderboard = useReply<Leaderboard & { period: Period }>(request, [period, now, view.points]);
  const season = leaderboard && seasonOf(period, leaderboard.seasons);
  return (
    <>
      <fieldset class="periods" aria-label={say.page.scores.period}>
        {periodsOffered(dailyNumber, leaderboard?.seasons).map((value) => (
          <button key={value} type="button" aria-pressed={value === period} onClick={() => setPeriod(value)}>
            {say.leaderboard.periods[value]}
          </button>
        ))}
      </fieldset>
      {season && <h2>{say.leaderboard.seasonName(season)}</h2>}
      {leaderboard?.period === period ? (
        <Table standings={leaderboard} isOver={isPast(period)} unranked={view.unranked} />
      ) : (
        <p class="note">{state.connection === 'down' ? say.page.offline.notNow : '…'}</p>
      )}
    </>
  );
}

export const TeamGoal = ({ view: { kind, team, players } }: { view: PlayerView }) =>
  KINDS[kind].postShows === 'team' && (
    <section class="team">
      <h2>{say.page.scores.teamGoal}</h2>
      <p>{say.page.scores.team(team, players)}</p>
      <div class="meter" aria-hidden="true" style={{ '--at': `${Math.min(100, (100 * team.covered) / team.goal)}%` }} />
    </section>
  );
