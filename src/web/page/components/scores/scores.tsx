import { useState } from 'preact/hooks';
import { stillNeededLine } from '../../../../chat/views/lines.ts';
import { statsLines } from '../../../../chat/views/stats.ts';
import { KINDS } from '../../../../rules/kinds.ts';
import {
  type Leaderboard,
  MEASURES,
  type Measure,
  type Period,
  periodsOffered,
  seasonOf,
} from '../../../../rules/rankings/standings.ts';
import type { PlayerView } from '../../../../rules/views.ts';
import type { Today } from '../../../calls.ts';
import { useReply } from '../../hooks/use-reply.ts';
import { get } from '../../requests.ts';
import { say } from '../../say.ts';
import { state } from '../../state.ts';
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
      <OwnStats today={today} />
    </>
  );
}

function Leaderboards({ today: { now, view, dailyNumber, choice } }: { today: Today }) {
  const [asked, setAsked] = useState<Asked>({ period: 'today', of: 'points', page: 1 });
  const { period, of } = asked;
  const request = () => get('standings', asked).then((reply) => ({ ...reply, asked }));
  const leaderboard = useReply<Leaderboard & { asked: Asked }>(request, [asked, now, view.points]);
  const season = leaderboard && seasonOf(period, leaderboard.seasons);
  const measures = [...MEASURES, ...(choice.teams.length > 0 ? ['teams' as const] : [])];
  // The last page stays until the next arrives, so that its buttons keep the focus.
  const isShown = leaderboard?.asked.period === period && leaderboard.asked.of === of;
  return (
    <>
      <fieldset class="periods measures" aria-label={say.page.scores.measure}>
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
        <fieldset class="periods" aria-label={say.page.scores.period}>
          {periodsOffered(dailyNumber, leaderboard?.seasons).map((value) => (
            <button
              key={value}
              type="button"
              aria-pressed={value === period}
              onClick={() => setAsked({ period: value, of, page: 1 })}
            >
              {say.leaderboard.periods[value]}
            </button>
          ))}
        </fieldset>
      )}
      {season && <h2>{say.leaderboard.seasonName(season)}</h2>}
      {isShown ? (
        <Table
          standings={leaderboard}
          isOver={leaderboard.isOver}
          unranked={view.unranked}
          of={of}
          onPage={(page) => setAsked({ ...asked, page })}
        />
      ) : (
        <p class="note">{state.connection === 'down' ? say.page.offline.notNow : '…'}</p>
      )}
    </>
  );
}

export function TeamGoal({ view }: { view: PlayerView }) {
  const { kind, team, players } = view;
  const stillNeeded = stillNeededLine(say, view);
  if (KINDS[kind].postShows !== 'team') return null;
  return (
    <section class="team">
      <h2>{say.page.scores.teamGoal}</h2>
      <p>{say.page.scores.team(team, players)}</p>
      <div class="meter" aria-hidden="true" style={{ '--at': `${Math.min(100, (100 * team.covered) / team.goal)}%` }} />
      {stillNeeded && <p class="note">{stillNeeded}</p>}
    </section>
  );
}

function OwnStats({ today: { view, dailyNumber } }: { today: Today }) {
  const stats = useReply(() => get('stats', {}), [dailyNumber, view.points]);
  if (!stats) return null;
  return (
    <section class="stats">
      <h2>{say.ownStats.heading}</h2>
      {statsLines(say, stats).map((line) => (
        <p key={line}>{line}</p>
      ))}
    </section>
  );
}
