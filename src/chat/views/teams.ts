import type { Messages } from '../../messages/index.ts';
import type { TeamChoice, TeamsView } from '../../sessions/features/teams/rules.ts';
import type { Button } from '../card.ts';
import { button } from './buttons.ts';

/** A button to join each team that is not the player's own. */
export const teamButtons = ({ teams, own }: TeamChoice): Button[] =>
  teams.filter(({ id }) => id !== own?.id).map(({ name }) => button(name, 'team', { name }));

export const teamScoresLine = (say: Messages, { scores }: TeamsView) => scores.length > 0 && say.teams.scores(scores);

export const teamWinnersLine = (say: Messages, { winners }: TeamsView) =>
  winners[0] &&
  say.teams.won(
    winners.map(({ name }) => name),
    winners[0].points,
  );
