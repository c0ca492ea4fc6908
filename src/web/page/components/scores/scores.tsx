import { useState } from 'preact/hooks';
import { MEASURES, type Measure, type Period, periodsOffered, seasonOf } from '../../../../rules/rankings/standings.ts';
import type { Today } from '../../../calls.ts';
import { useReply } from '../../hooks/use-reply.ts';
import { get } from '../../requests.ts';
import { say } from '../../say.ts';
import { Pending } from '../parts/pending.tsx';
import { TeamGoal } from '../parts/team-goal.tsx';
import { RoundScores } from './round.tsx';
import { Table } from './table.tsx';
import { TeamChooser } from './teams.tsx';

type Asked = { period: Period; of: Measure | 'teams'; page: number };

const FIRST_PERIOD: Record<Asked['of'], Period> = { points: 'today', teams: 'today', streaks: 'all', themes: 'all' };

export function Scores({ today }: { today: Today }) {
  const { round, view } = today;
  if (round && view.kind === 'round') return <RoundScores key={round.id} round={round} view={view} />;
  return (
    <>
      {round && <RoundScores key={round.id} round={round} view={view} />}
      <Leaderboards today={today} />
      <TeamGoal view={view} />
      <TeamChooser today={today} />
    </>
  );
}

function Leaderboards({ today: { now, view, dailyNumber, choice } }: { today: Today }) {
  const [asked, setAsked] = useState<Asked>({ period: 'today', of: 'points', page: 1 });
  const { period, of } = asked;
  const request = useReply(() => get('standings', asked).then((reply) => ({ ...reply, asked })), asked, [
    now,
    view.points,
  ]);
  const { latest } = request;
  // The last page stays until the next arrives, so that its buttons keep the focus.
  const shown = latest?.asked.period === period && latest.asked.of === of ? latest : undefined;
  const season = shown && seasonOf(period, shown.seasons);
  const measures = [...MEASURES, ...(choice.teams.length > 0 ? ['teams' as const] : [])];
  return (
    <>
      <fieldset class="measures" aria-label={say.page.scores.measure}>
        {measures.map((value) => (
          <button
            key={value}
            type="button"
            aria-pressed={value === of}
            onClick={() => setAsked({ period: FIRST_PERIOD[value], of: value, page: 1 })}
          >
            {say.leaderboard.measures[value]}
          </button>
        ))}
      </fieldset>
      {of !== 'streaks' && (
        <div class="period">
          <select
            aria-label={say.page.scores.period}
            value={period}
            onChange={({ currentTarget }) => setAsked({ period: currentTarget.value as Period, of, page: 1 })}
          >
            {periodsOffered(dailyNumber, latest?.seasons).map((value) => (
              <option key={value} value={value}>
                {say.leaderboard.periods[value]}
              </option>
            ))}
          </select>
          {season && <h2>{say.leaderboard.seasonName(season)}</h2>}
        </div>
      )}
      {shown && (
        <Table
          standings={shown}
          isOver={shown.isOver}
          unranked={view.unranked}
          of={of}
          onPage={(page) => setAsked({ ...asked, page })}
        />
      )}
      <Pending request={request} />
    </>
  );
}
