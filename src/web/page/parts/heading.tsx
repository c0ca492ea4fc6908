import { RANKS } from '../../../rules/scoring.ts';
import type { PlayerView } from '../../../rules/views.ts';
import type { Today } from '../../calls.ts';
import { say } from '../say.ts';
import { state } from '../state.ts';

export function Heading({ today: { view, now } }: { today: Today }) {
  const { number, closesAt, rank, next, targets, team, points } = view;
  const { page, progress } = say;
  const trouble = page.offline.badge(state.connection === 'down', state.heldBy ? state.waiting.length : 0);
  return (
    <>
      <header class="heading">
        <h1>{page.title(number)}</h1>
        {trouble ? <p class="offline">{trouble}</p> : <p>{page.closesIn(closesAt - now)}</p>}
      </header>
      <div class="progress">
        <p>
          <strong key={rank} class="rank">
            {progress.rank(rank)}
          </strong>{' '}
          {next && <small>{page.toNext(next.points, progress.rank(next.rank))}</small>}
        </p>
        <p class="tally">
          <span>{progress.words(targets.length, team.targets)}</span> <span>{progress.points(points)}</span>
        </p>
        <Ladder view={view} />
      </div>
    </>
  );
}

/** The words beside it say the same. */
const Ladder = ({ view: { percent } }: { view: PlayerView }) => (
  <div class="ladder" aria-hidden="true" style={{ '--at': `${percent}%` }}>
    {RANKS.map(([rank, from]) => (
      <i key={rank} class={percent >= from ? 'reached' : undefined} style={{ '--at': `${from}%` }} />
    ))}
  </div>
);
