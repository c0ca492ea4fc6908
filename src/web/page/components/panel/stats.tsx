import type { ShownStats } from '../../../../chat/views/stats.ts';
import { RANKS } from '../../../../rules/scoring.ts';
import type { Today } from '../../../calls.ts';
import { useReply } from '../../hooks/use-reply.ts';
import { get } from '../../requests.ts';
import { say } from '../../say.ts';
import { FigureList } from '../parts/figure-list.tsx';
import { Pending } from '../parts/pending.tsx';
import { Prose } from '../parts/prose.tsx';
import { Meter } from '../parts/team-goal.tsx';

export function Stats({ today: { view, dailyNumber } }: { today: Today }) {
  const request = useReply(() => get('stats', {}), 'stats', [dailyNumber, view.points]);
  return (
    <div class="stats">
      <h2>{say.ownStats.heading}</h2>
      <Pending request={request} />
      {request.reply && <Figures stats={request.reply} />}
    </div>
  );
}

function Figures({ stats }: { stats: ShownStats }) {
  const labels = say.page.stats;
  const { played, longest, roundsWon, recentScores, ranks } = stats;
  const names = [
    'played',
    'streak',
    'bestStreak',
    'wins',
    'themes',
    'keystones',
    'points',
    'bestScore',
    'honours',
  ] as const;
  const rounds = roundsWon > 0 && <p>{say.ownStats.roundsWon(roundsWon)}</p>;
  if (played === 0) {
    return (
      <>
        <p class="note">{say.ownStats.none}</p>
        {rounds}
      </>
    );
  }
  return (
    <>
      <FigureList figures={names.map((name) => [labels[name], stats[name]])} />
      <p>
        <Prose text={say.ownStats.longest(longest)} />
      </p>
      {rounds}
      <h2>{labels.recent}</h2>
      <ol class="recent" style={{ '--best': Math.max(...recentScores) }}>
        {recentScores.map((points, index) => (
          <li key={index} style={{ '--points': points }}>
            {points}
          </li>
        ))}
      </ol>
      <h2>{labels.ranks}</h2>
      <ul class="ranks">
        {RANKS.map(([rank], index) => (
          <li key={rank}>
            <span>{say.progress.rank(rank)}</span> <Meter part={ranks[index] ?? 0} whole={Math.max(1, ...ranks)} />{' '}
            <b>{ranks[index] ?? 0}</b>
          </li>
        )).reverse()}
      </ul>
    </>
  );
}
