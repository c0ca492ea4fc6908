import { useState } from 'preact/hooks';
import type { Team } from '../../../../sessions/features/teams/rules.ts';
import type { Today } from '../../../calls.ts';
import { showNotice } from '../../actions.ts';
import { isRefused, newId, post } from '../../requests.ts';
import { say } from '../../say.ts';
import { refresh } from '../../today.ts';
import { Spinner } from '../parts/pending.tsx';

/** The teams are offered to a player who has scored and has no team. */
export const isOfferedTeams = ({ choice: { teams, own }, view }: Today): boolean =>
  teams.length > 0 && !own && view.kind === 'daily' && view.points > 0 && view.unranked !== 'excluded';

/** A button for each team. With `isOffer`, it is shown only while the teams are offered. */
export function TeamChooser({ today, isOffer }: { today: Today; isOffer?: boolean }) {
  const { teams, own } = today.choice;
  const [outcome, setOutcome] = useState('');
  const [isJoining, setJoining] = useState(false);
  if (teams.length === 0 || (isOffer && !isOfferedTeams(today))) return null;

  async function join(team: Team | null) {
    setJoining(true);
    const reply = await post('team', { id: newId(), teamId: team?.id ?? null });
    if (!isRefused(reply)) await refresh();
    setJoining(false);
    if (isRefused(reply)) return setOutcome(reply.message);
    const done = team ? say.teams.joined(team.name) : say.teams.left;
    const text = reply.held ? `${done} ${say.teams.fromNext(reply.held.name)}` : done;
    // The offer goes once it is taken, so its outcome is shown above the board.
    if (isOffer) showNotice({ tone: 'plain', text });
    else setOutcome(text);
  }

  return (
    <section class="teams">
      {!isOffer && <h2>{say.page.scores.yourTeam}</h2>}
      <p class="note">{own ? say.teams.scoring : say.teams.offer}</p>
      <div class="choices">
        {teams.map((team) => (
          <button
            key={team.id}
            type="button"
            class="button"
            aria-pressed={team.id === own?.id}
            onClick={() => join(team)}
          >
            <bdi translate={false}>{team.name}</bdi>
          </button>
        ))}
        {own && (
          <button type="button" class="button" onClick={() => join(null)}>
            {say.page.scores.noTeam}
          </button>
        )}
      </div>
      {isJoining && <Spinner />}
      <p aria-live="polite">{outcome}</p>
    </section>
  );
}
