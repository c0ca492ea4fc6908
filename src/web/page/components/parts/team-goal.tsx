import { stillNeededLine } from '../../../../chat/views/lines.ts';
import { KINDS } from '../../../../rules/kinds.ts';
import type { PlayerView } from '../../../../rules/views.ts';
import { say } from '../../say.ts';
import { Prose } from './prose.tsx';

export function TeamGoal({ view, isBrief }: { view: PlayerView; isBrief?: boolean }) {
  const { kind, team, players } = view;
  const stillNeeded = !isBrief && stillNeededLine(say, view);
  if (KINDS[kind].postShows !== 'team') return null;
  return (
    <div class="team">
      <strong>{say.page.scores.teamGoal}</strong>
      <p key={`${team.covered} ${players}`}>
        <Prose text={say.page.scores.team(team, players)} />
      </p>
      <Meter part={team.covered} whole={team.goal} />
      {stillNeeded && <p class="note">{stillNeeded}</p>}
    </div>
  );
}

/** Screen readers skip the bar, so always put its figures beside it. */
export const Meter = ({ part, whole }: { part: number; whole: number }) => (
  <div class="meter" aria-hidden="true" style={{ '--at': `${Math.min(100, (100 * part) / whole)}%` }} />
);
