import type { Standing, Standings } from '../../../rules/standings.ts';
import { say } from '../say.ts';

/** `isOver` if it is too late to get onto it. */
export function Table({ standings: { players, top, tied, you }, isOver }: { standings: Standings; isOver: boolean }) {
  const { leaderboard } = say;
  if (players === 0) return <p class="note">{isOver ? leaderboard.nobodyScored : leaderboard.empty}</p>;
  const isPlaced = you !== undefined || top.some(({ isYou }) => isYou);
  return (
    <>
      <ol class="standings">
        {top.map((standing, index) => (
          <Line key={index} standing={standing} />
        ))}
        {tied && <li class="note">{leaderboard.tied(tied.players, tied.points)}</li>}
        {you && <Line standing={you} />}
      </ol>
      {[...top, you].some((standing) => standing?.hasStar) && <p class="note">{leaderboard.star}</p>}
      {!isPlaced && !isOver && <p class="note">{leaderboard.join}</p>}
    </>
  );
}

const Line = ({ standing: { place, name, points, isYou, hasStar } }: { standing: Standing }) => (
  <li class={isYou ? 'you' : undefined}>
    <span class="place">{place}</span> <bdi>{isYou ? say.page.scores.you(name) : say.page.scores.name(name)}</bdi>{' '}
    {hasStar && '⭐ '}
    <span>{say.progress.points(points)}</span>
  </li>
);
