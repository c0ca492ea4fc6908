// What stands above the theme: the title with the puzzle's status, and the player's progress.

import { KINDS } from '../../../rules/kinds.ts';
import { RANKS } from '../../../rules/scoring.ts';
import type { PlayerView } from '../../../rules/views.ts';
import type { Today } from '../../calls.ts';
import { ownResultIn } from '../rounds.ts';
import { say } from '../say.ts';
import { serverNow, state, update } from '../state.ts';
import { Button } from './parts/button.tsx';
import { Clock, Offer } from './scores/round.tsx';

export function Heading({ today }: { today: Today }) {
  const { view, offered } = today;
  const { kind, number } = view;
  const titles = { daily: say.page.title(number), round: say.round.title(number), practice: say.practice.start };
  return (
    <header class="heading">
      <div class="titles">
        <h1 key={titles[kind]}>{titles[kind]}</h1>
        <Status today={today} />
      </div>
      {offered ? <Offer today={today} round={offered} /> : KINDS[kind].isRace && <Clock today={today} />}
      <Button
        label={say.page.signIn.account}
        icon="account"
        look="bare"
        onClick={() => update({ dialog: 'account' })}
      />
    </header>
  );
}

/** The line under the title. It gives any trouble with sending, or else when the puzzle closes, and the channel. */
function Status({ today }: { today: Today }) {
  const { kind, closesAt, copyOf, settled } = today.view;
  const { offline, closesIn, past } = say.page;
  const trouble = offline.badge(state.connection === 'down', state.heldBy ? state.unsent.length : 0);
  if (trouble) return <p class="offline">{trouble}</p>;
  const left = closesAt - serverNow(today);
  const statuses = { daily: left > 0 && closesIn(left), round: false, practice: past.practising(copyOf, settled) };
  const channel = state.signIn?.channelName;
  const text = [statuses[kind], channel && `#${channel}`].filter(Boolean).join(' · ');
  return <p key={text}>{text}</p>;
}

/** Returns where the player stands, and the smaller line under that. */
function standingOf({ view: { kind, rank, next, points, place }, round }: Today): (string | undefined)[] {
  const { page, progress } = say;
  if (!KINDS[kind].isRace || !round) return [progress.rank(rank), next && progress.toNext(next)];
  const own = ownResultIn(round);
  if (round.result) return own ? [own.place, page.round.finalScore(own.points)] : [page.round.go];
  const best = Math.max(points, round.standings.top[0]?.points ?? 0);
  return [place ? say.round.place(place) : page.round.go, page.round.best(best)];
}

export function Progress({ today }: { today: Today }) {
  const { view } = today;
  const { targets, team, points } = view;
  const { progress } = say;
  const [standing, aim] = standingOf(today);
  // The keys give each new figure a new element. A browser's translation would otherwise go on showing the old figure.
  return (
    <div class="progress">
      <p>
        <strong key={standing} class="rank">
          {standing}
        </strong>{' '}
        <small key={aim}>{aim}</small>
      </p>
      <p key={`${targets.length} ${points}`} class="tally">
        <strong>{progress.words(targets.length, team.targets)}</strong> <small>{progress.points(points)}</small>
      </p>
      <RankBar view={view} />
    </div>
  );
}

/** The progress bar of ranks. Screen readers skip it, because the text above gives the same facts. */
const RankBar = ({ view: { percent } }: { view: PlayerView }) => (
  <div class="ladder" aria-hidden="true" style={{ '--at': `${percent}%` }}>
    {RANKS.map(([rank, from]) => (
      <i key={rank} class={percent >= from ? 'reached' : undefined} style={{ '--at': `${from}%` }} />
    ))}
  </div>
);
