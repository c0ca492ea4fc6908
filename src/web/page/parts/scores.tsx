import { useState } from 'preact/hooks';
import type { Period, Standing, Standings } from '../../../rules/standings.ts';
import type { PlayerView } from '../../../rules/views.ts';
import type { Today } from '../../calls.ts';
import { get } from '../ask.ts';
import { say } from '../say.ts';
import { state } from '../state.ts';
import { useAnswer } from './use-answer.ts';

export function Scores({ today }: { today: Today }) {
  const [period, setPeriod] = useState<Period>('today');
  const periods = Object.entries(say.leaderboard.periods) as [Period, string][];
  return (
    <>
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
  if (standings) return <Table standings={standings} />;
  return <p class="note">{state.connection === 'down' ? say.page.offline.notNow : '…'}</p>;
}

function Table({ standings: { players, top, tied, you } }: { standings: Standings }) {
  const { leaderboard } = say;
  const isPlaced = you !== undefined || top.some(({ isYou }) => isYou);
  return (
    <>
      {players > 0 && (
        <ol class="standings">
          {top.map((standing, index) => (
            <Line key={index} standing={standing} />
          ))}
          {tied && <li class="note">{leaderboard.tied(tied.players, tied.points)}</li>}
          {you && <Line standing={you} />}
        </ol>
      )}
      {!isPlaced && <p class="note">{players > 0 ? leaderboard.join : leaderboard.empty}</p>}
    </>
  );
}

const Line = ({ standing: { place, name, points, isYou } }: { standing: Standing }) => (
  <li class={isYou ? 'you' : undefined}>
    <span class="place">{place}</span> <bdi>{isYou ? say.page.scores.you(name) : say.page.scores.name(name)}</bdi>{' '}
    <span>{say.progress.points(points)}</span>
  </li>
);

export const TeamGoal = ({ view: { team, players } }: { view: PlayerView }) => (
  <section class="team">
    <h2>{say.page.scores.teamGoal}</h2>
    <p>{say.page.scores.team(team, players)}</p>
    <div class="meter" aria-hidden="true" style={{ '--at': `${Math.min(100, (100 * team.covered) / team.goal)}%` }} />
  </section>
);
