import { useState } from 'preact/hooks';
import { isPast, type Period } from '../../../rules/standings.ts';
import type { PlayerView } from '../../../rules/views.ts';
import type { Today } from '../../calls.ts';
import { get } from '../ask.ts';
import { say } from '../say.ts';
import { state } from '../state.ts';
import { RoundScores } from './round.tsx';
import { Table } from './table.tsx';
import { useAnswer } from './use-answer.ts';

export function Scores({ today }: { today: Today }) {
  const [period, setPeriod] = useState<Period>('today');
  const { round, view, dailyNumber } = today;
  if (round && view.kind === 'round') return <RoundScores round={round} />;
  const all = Object.entries(say.leaderboard.periods) as [Period, string][];
  const periods = all.filter(([one]) => dailyNumber > 1 || !isPast(one));
  return (
    <>
      {round && <RoundScores round={round} />}
      <fieldset class="periods" aria-label={say.page.scores.period}>
        {periods.map(([value, title]) => (
          <button key={value} type="button" aria-pressed={value === period} onClick={() => setPeriod(value)}>
            {title}
          </button>
        ))}
      </fieldset>
      <Leaderboard key={period} period={period} today={today} />
      <TeamGoal view={today.view} />
    </>
  );
}

function Leaderboard({ period, today: { now, view } }: { period: Period; today: Today }) {
  const standings = useAnswer(() => get('standings', { period }), [now, view.points]);
  if (standings) return <Table standings={standings} isOver={isPast(period)} />;
  return <p class="note">{state.connection === 'down' ? say.page.offline.notNow : '…'}</p>;
}

export const TeamGoal = ({ view: { kind, team, players } }: { view: PlayerView }) =>
  kind === 'daily' && (
    <section class="team">
      <h2>{say.page.scores.teamGoal}</h2>
      <p>{say.page.scores.team(team, players)}</p>
      <div class="meter" aria-hidden="true" style={{ '--at': `${Math.min(100, (100 * team.covered) / team.goal)}%` }} />
    </section>
  );
