import { IDLE_LIMIT } from '../../rules/channel.ts';
import type { Winner } from '../../rules/post-view.ts';
import { hasReachedGoal } from '../../rules/team-goal.ts';
import type { Messages } from '../index.ts';
import { count, dailyName, dateOf, findersNeeded, namesAndMore, namesOf, numbered } from './phrases.ts';

function wonBy(winners: Winner[], period: string): string {
  const [{ points, tieBreak } = { points: 0 }] = winners;
  const names = winners.map(({ name }) => name);
  const decider = tieBreak ? ` (départage aux ${tieBreak.themes === undefined ? 'victoires' : 'thèmes élucidés'})` : '';
  return `${namesOf(names, 3)} ${names.length > 1 ? 'ont' : 'a'} gagné ${period}, avec ${count(points, 'point')}${decider}.`;
}

export const daily: Messages['daily'] = {
  title: dailyName,
  heading: (number, day) => [{ strong: dailyName(number) }, ` · ${dateOf(day)}`],
  shortRule: 'Formez des mots en reliant les cases, sans diagonale. Règles : bouton « Aide ».',
  boardAlt: (rows) => `La grille. ${rows.map((row, index) => `Ligne ${index + 1} : ${[...row].join(' ')}.`).join(' ')}`,
  // The post of a puzzle that nobody played is not edited when it closes, so « clôture » has no tense.
  status: (targets, players, time, hasClosed) => [
    `${count(targets, 'mot')}${players > 0 ? ` · ${count(players, 'personne')}` : ''} · ${hasClosed ? 'terminé' : 'clôture'} : `,
    { time },
  ],
  teamGoal(meter, team) {
    const words = count(team.covered, 'mot');
    const tally = hasReachedGoal(team) ? `atteint, avec ${words}` : `${words} sur ${team.goal}`;
    return `Objectif commun : ${meter} ${tally}${findersNeeded(team)}`;
  },
  hostsKeystone: (length) => `🗝️ Mot-clé choisi par les organisateurs : ${length} lettres.`,
  keystoneFoundBy: (finders) => `🗝️ Mot-clé trouvé par ${namesOf(finders, 3)}`,
  results: (number) => `Résultats de ${dailyName(number)}`,
  step: (step) => `${numbered(step.place)} ${namesAndMore(step)} · ${count(step.points, 'point')}`,
  others: (others) => `${others.names.length + others.more > 1 ? 'Ont' : 'A'} aussi joué : ${namesAndMore(others)}`,
  unfound: (words) => `Personne n’a trouvé : ${words.join(', ')}`,
  weekWon: (winners) => `👑 ${wonBy(winners, 'la semaine dernière')}`,
  monthWon: (winners) => `🏅 ${wonBy(winners, 'le mois dernier')}`,
  trailCaption: (keystone) => `Dernier défi : ${keystone}`,
  trailAlt: (number, keystone) => `La grille de ${dailyName(number)}, avec le tracé de son mot-clé, ${keystone}.`,
  goalReached: (number, team) => [
    '🎉 ',
    { strong: 'Objectif commun atteint !' },
    ` Ensemble, vous avez trouvé ${team.covered} des ${team.targets} mots de ${dailyName(number)}${findersNeeded(team)}.`,
  ],
  farewell: `Personne n’a joué aux ${IDLE_LIMIT} derniers défis : la publication quotidienne s’arrête. Il suffit de jouer pour la relancer.`,
};
