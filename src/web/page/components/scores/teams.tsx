import { useState } from 'preact/hooks';
import type { Team } from '../../../../sessions/features/teams/rules.ts';
import type { Today } from '../../../calls.ts';
import { showNotice } from '../../actions.ts';
import { isRefused, newId, post } from '../../requests.ts';
import { say } from '../../say.ts';
import { refresh } from '../../today.ts';

/** A button for each team. With `isOffer`, it is shown only to a player who has scored and has no team. */
export function TeamChooser({ today: { choice, view }, isOffer }: { today: Today; isOffer?: boolean }) {
  const { teams, own } = choice;
  const [outcome, setOutcome] = useState('');
  const isWanted = !isOffer || (!own && view.kind === 'daily' && view.points > 0 && view.unranked !== 'excluded');
  if (teams.length === 0 || !isWanted) return null;

  // The offer goes once it is taken, so its outcome is shown above the board.
  const tell = (text: string, tone: 'plain' | 'refused') => (isOffer ? showNotice({ tone, text }) : setOutcome(text));

  async function join(team: Team | null) {
    const reply = await post('team', { id: newId(), teamId: team?.id ?? null });
    await refresh();
    if (isRefused(reply)) return tell(reply.message, 'refused');
    const { held } = reply;
    const done = team ? say.teams.joined(team.name) : say.teams.left;
    tell(held ? `${done} ${say.teams.fromNext(held.name)}` : done, 'plain');
  }

  return (
    <section class="teams">
      {!isOffer && <h2>{say.page.scores.yourTeam}</h2>}
      <p class="note">{own ? say.teams.scoring : say.teams.offer}</p>
      <div class="choices">
        {teams.map((team) => (
          <button key={team.id} type="button" aria-pressed={team.id === own?.id} onClick={() => join(team)}>
            <bdi>{team.name}</bdi>
          </button>
        ))}
        {own && (
          <button type="button" onClick={() => join(null)}>
            {say.page.scores.noTeam}
          </button>
        )}
      </div>
      {!isOffer && <p aria-live="polite">{outcome}</p>}
    </section>
  );
}
