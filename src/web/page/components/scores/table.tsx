import { useLayoutEffect, useRef } from 'preact/hooks';
import { standingsNote, tieBreakNote } from '../../../../chat/views/standings.ts';
import type { Unranked } from '../../../../rules/puzzle.ts';
import { type Measure, PODIUM_LINES, type Standing, type Standings } from '../../../../rules/rankings/standings.ts';
import { say } from '../../say.ts';
import { Button } from '../parts/button.tsx';

interface Props {
  standings: Standings;
  /** Whether the standings are final, so that the player can no longer join them. */
  isOver: boolean;
  unranked?: Unranked;
  of?: Measure | 'teams';
  onPage(page: number): void;
}

export function Table({ standings, isOver, unranked, of = 'points', onPage }: Props) {
  const { leaderboard } = say;
  const { players, top, tied, you, page, pages } = standings;
  const list = useRef<HTMLOListElement>(null);
  const shownPage = useRef(page);
  // The page buttons are under the table, so a new page may start out of view.
  useLayoutEffect(() => {
    if (page !== shownPage.current) list.current?.scrollIntoView({ block: 'nearest' });
    shownPage.current = page;
  }, [page]);
  const measure = of === 'teams' ? 'points' : of;
  const sentence =
    of === 'teams' ? players === 0 && leaderboard.nobodyScored : standingsNote(say, standings, isOver, unranked, of);
  const notes = [tieBreakNote(say, [...top, you]), sentence, pages > 1 && leaderboard.page(page, pages)].map(
    (note) =>
      note && (
        <p key={note} class="note">
          {note}
        </p>
      ),
  );
  if (players === 0) return <>{notes}</>;

  const { scores } = say.page;
  // Only those who have scored stand on the podium. The styles raise its steps, so the list keeps its order.
  const steps = page === 1 ? top.slice(0, PODIUM_LINES).filter(({ points }) => points > 0).length : 0;
  const row = (standing: Standing, index: number) => (
    <li key={index} class={`${standing.isYou ? 'you' : ''} ${index < steps ? 'step' : ''}`} data-place={standing.place}>
      <span class="place">{standing.place}</span>{' '}
      <span class="name">
        <bdi translate={false}>{scores.name(standing.name)}</bdi>{' '}
        {standing.isYou && <b>{of === 'teams' ? scores.yourOwnTeam : scores.you}</b>}
      </span>{' '}
      <span class="figure">
        {leaderboard.figures[measure](standing.points)}{' '}
        {standing.tieBreak && <small>{leaderboard.tieBreak(standing.tieBreak)}</small>}
      </span>
    </li>
  );
  return (
    <>
      <ol ref={list} class="standings">
        {top.map(row)}
        {tied && <li class="note">{leaderboard.tied(tied.players, leaderboard.figures[measure](tied.points))}</li>}
        {you && row(you, top.length)}
      </ol>
      {notes}
      {pages > 1 && (
        <div class="choices">
          <Button label={leaderboard.previousPage} icon="back" disabled={page === 1} onClick={() => onPage(page - 1)} />
          <Button
            label={leaderboard.nextPage}
            icon="forward"
            disabled={page === pages}
            onClick={() => onPage(page + 1)}
          />
        </div>
      )}
    </>
  );
}
