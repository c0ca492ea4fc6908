import { BONUS_WORDS_PER_HINT, RANKS, SCORING_BONUS_WORDS } from '../../rules/scoring.ts';
import { GOAL_PERCENT } from '../../rules/team-goal.ts';
import type { Messages } from '../index.ts';
import { EXAMPLE_BOARD, HOW_TO_JOIN, WHAT_NOT_TO_DO } from './phrases.ts';

export const help: Messages['help'] = {
  about: { summary: 'Les règles et les commandes', topic: 'Commandes, organisateurs ou confidentialité' },
  heading: 'Comment jouer',
  rules: [HOW_TO_JOIN, WHAT_NOT_TO_DO, 'Les accents ne comptent pas, et Œ s’écrit OE.'],
  scoring: [
    'Les mots à trouver sont des mots courants de 4 lettres ou plus. Chacun vaut son nombre de lettres moins 2.',
    'Le titre évoque le thème. Les mots du thème comptent double, tout comme le mot-clé (le mot le plus long).',
    `Les pluriels, les verbes conjugués et les autres mots sont des mots bonus. Les ${SCORING_BONUS_WORDS} premiers valent 1 point chacun, et vous gagnez un indice tous les ${BONUS_WORDS_PER_HINT} mots bonus.`,
    `Votre niveau monte au fil des mots trouvés. Pour le niveau ${RANKS.length}, il les faut tous.`,
    `L’objectif commun est de trouver ensemble ${GOAL_PERCENT} % des mots. Dans un canal très actif, chaque mot doit être trouvé par plusieurs personnes.`,
    'Vos essais restent secrets, et les erreurs ne coûtent rien.',
  ],
  exampleBoard: EXAMPLE_BOARD,
  example:
    'Ici, MIEL vaut 2 points : à partir du M, allez à droite, puis descendez de deux cases. RAT demanderait une diagonale.',
  commands: 'Commandes',
  more: 'Autres commandes',
  forHosts: 'Pour les organisateurs',
};
