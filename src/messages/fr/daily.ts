import { IDLE_LIMIT } from '../../rules/channel.ts';
import { hasReachedGoal } from '../../rules/team-goal.ts';
import type { Messages } from '../index.ts';
import { count, dateOf, findersNeeded, HOW_TO_JOIN, namesOf, WHAT_NOT_TO_DO } from './phrases.ts';

const winners = (names: (string | null)[], points: number) => `${namesOf(names, 3)}, avec ${count(points, 'point')}`;

export const daily: Messages['daily'] = {
  title: (number) => `Wordtrail ${number}`,
  heading: (number, day) => [{ strong: `Wordtrail ${number}` }, ` · ${dateOf(day)}`],
  howToPlay: `${HOW_TO_JOIN} ${WHAT_NOT_TO_DO} Appuyez sur « Proposer » pour jouer : vos mots restent secrets.`,
  howToPlayWithPage: `${HOW_TO_JOIN} ${WHAT_NOT_TO_DO} Appuyez sur « Ouvrir la grille » pour tracer vos mots, ou sur « Proposer » pour les taper : ils restent secrets.`,
  shortRule: 'Reliez les cases à l’horizontale ou à la verticale, jamais en diagonale.',
  playing: (players) =>
    players > 0 ? `${count(players, 'personne a', 'personnes ont')} déjà joué.` : 'Personne n’a encore joué.',
  boardAlt: (rows) =>
    `La grille du jour. ${rows.map((row, index) => `Ligne ${index + 1} : ${[...row].join(' ')}.`).join(' ')}`,
  closes: (targets, time) => [`${count(targets, 'mot')} à trouver. Clôture : `, { time }, '.'],
  teamGoal(meter, team) {
    const words = count(team.covered, 'mot');
    const tally = hasReachedGoal(team) ? `atteint, avec ${words}` : `${words} sur ${team.goal}`;
    return `Objectif d’équipe : ${meter} ${tally}${findersNeeded(team)}`;
  },
  keystone(isHostsWord, length, finders) {
    const what = isHostsWord ? `choisi par les organisateurs, ${length} lettres` : 'le mot le plus long';
    return `🗝️ Mot-clé (${what}) : ${finders.length > 0 ? `trouvé par ${namesOf(finders, 5)}` : 'pas encore trouvé'}`;
  },
  results: (number) => `Résultats de Wordtrail ${number}`,
  unfound: (words) => `Personne n’a trouvé : ${words.join(', ')}`,
  weekWon: (names, points) => `👑 Première place de la semaine dernière : ${winners(names, points)}.`,
  monthWon: (names, points) => `🏅 Première place du mois dernier : ${winners(names, points)}.`,
  trailCaption: (keystone) => `Dernier défi : ${keystone}`,
  trailAlt: (number, keystone) => `La grille de Wordtrail ${number}, avec le tracé de son mot-clé, ${keystone}.`,
  goalReached: (number, team) => [
    '🎉 ',
    { strong: 'Objectif d’équipe atteint !' },
    ` Ensemble, vous avez trouvé ${team.covered} des ${team.targets} mots de Wordtrail ${number}${findersNeeded(team)}.`,
  ],
  farewell: `Personne n’a joué aux ${IDLE_LIMIT} derniers défis : la publication quotidienne s’arrête. Il suffit de jouer pour la relancer.`,
};
