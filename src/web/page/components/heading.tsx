import { KINDS } from '../../../rules/kinds.ts';
import { RANKS } from '../../../rules/scoring.ts';
import type { PlayerView } from '../../../rules/views.ts';
import type { Today } from '../../calls.ts';
import { say } from '../say.ts';
import { state } from '../state.ts';
import { Clock, Offer } from './scores/round.tsx';

export function Heading({ today }: { today: Today }) {
  const { view, round } = today;
  const { kind, number, rank, next, targets, team, points, place } = view;
  const { page, progress } = say;
  const titles = { daily: page.title(number), round: say.round.title(number), practice: say.practice.start };
  const leader = round?.standings.top[0];
  return (
    <>
      <header class="heading">
        <h1>{titles[kind]}</h1>
        <Status today={today} />
      </header>
      <div class="progress">
        {KINDS[kind].isRace ? (
          <p>
            <strong>{view.settled ? page.round.beforeDoubling : place ? say.round.place(place) : page.round.go}</strong>{' '}
            <small>{!view.settled && page.round.best(Math.max(points, leader?.points ?? 0))}</small>
          </p>
        ) : (
          <p>
            <strong key={rank} class="rank">
              {progress.rank(rank)}
            </strong>{' '}
            {next && <small>{progress.toNext(next)}</small>}
          </p>
        )}
        <p class="tally">
          <span>{progress.words(targets.length, team.targets)}</span> <span>{progress.points(points)}</span>
        </p>
        <RankBar view={view} />
      </div>
    </>
  );
}

/** Shows the most urgent status beside the title: sending trouble, a round to join, a clock, or the closing time. */
function Status({ today }: { today: Today }) {
  const { view, now, offered } = today;
  const trouble = say.page.offline.badge(state.connection === 'down', state.heldBy ? state.unsent.length : 0);
  if (trouble) return <p class="offline">{trouble}</p>;
  if (offered) return <Offer today={today} round={offered} />;
  if (KINDS[view.kind].isRace) return <Clock today={today} />;
  if (view.kind === 'daily') return <p>{say.page.closesIn(view.closesAt - now)}</p>;
  return <p>{say.page.past.practising(view.copyOf, view.settled)}</p>;
}

/** The progress bar of ranks. Screen readers skip it, because the text above gives the same facts. */
const RankBar = ({ view: { percent } }: { view: PlayerView }) => (
  <div class="ladder" aria-hidden="true" style={{ '--at': `${percent}%` }}>
    {RANKS.map(([rank, from]) => (
      <i key={rank} class={percent >= from ? 'reached' : undefined} style={{ '--at': `${from}%` }} />
    ))}
  </div>
);
