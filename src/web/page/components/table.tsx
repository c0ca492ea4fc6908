import { standingsNote } from '../../../chat/views/lines.ts';
import type { Unranked } from '../../../rules/puzzle.ts';
import type { Standing, Standings } from '../../../rules/standings.ts';
import { say } from '../say.ts';

interface Props {
  standings: Standings;
  /** Whether the standings are final, so that the player can no longer join them. */
  isOver: boolean;
  unranked?: Unranked;
}

export function Table({ standings, isOver, unranked }: Props) {
  const { leaderboard } = say;
  const { players, top, tied, you } = standings;
  const sentence = standingsNote(say, standings, isOver, unranked);
  const note = sentence && <p class="note">{sentence}</p>;
  if (players === 0) return note;
  return (
    <>
      <ol class="standings">
        {top.map((standing, index) => (
          <StandingRow key={index} standing={standing} />
        ))}
        {tied && <li class="note">{leaderboard.tied(tied.players, tied.points)}</li>}
        {you && <StandingRow standing={you} />}
      </ol>
      {[...top, you].some((standing) => standing?.hasStar) && <p class="note">{leaderboard.star}</p>}
      {note}
    </>
  );
}

const StandingRow = ({ standing: { place, name, points, isYou, hasStar } }: { standing: Standing }) => (
  <li class={isYou ? 'you' : undefined}>
    <span class="place">{place}</span> <bdi>{isYou ? say.page.scores.you(name) : say.page.scores.name(name)}</bdi>{' '}
    {hasStar && '⭐ '}
    <span>{say.progress.points(points)}</span>
  </li>
);
