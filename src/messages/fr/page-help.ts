// The page's welcome and its Help tab.

import { BONUS_WORDS_PER_HINT, SCORING_BONUS_WORDS } from '../../rules/scoring.ts';
import { GOAL_PERCENT } from '../../rules/team-goal.ts';
import type { PageMessages } from '../index.ts';
import { EXAMPLE_BOARD } from './phrases.ts';

export const help: PageMessages['help'] = {
  heading: 'Comment jouer',
  exampleBoard: EXAMPLE_BOARD,
  example: 'Un exemple : à partir du M, le tracé va à droite, puis descend de deux cases pour former MIEL.',
  rule: 'Glissez sur 3 cases ou plus pour former un mot, à l’horizontale ou à la verticale. Pas de diagonale, ni deux fois la même case. Relâchez pour valider.',
  orElse: {
    byTouch: 'Vous pouvez aussi toucher les cases une à une. Les erreurs ne coûtent rien.',
    withKeys: 'Vous pouvez aussi cliquer sur les cases ou taper le mot. Les erreurs ne coûtent rien.',
  },
  start: 'Jouer',
  ways: {
    heading: 'Autres façons de jouer',
    tapping: 'Touchez les cases une à une, puis « Valider ». Touchez de nouveau la dernière case pour la retirer.',
    withKeys: [
      'Tapez un mot, puis Entrée. Retour arrière efface une lettre, et Échap tout le mot.',
      'Déplacez-vous avec les flèches et choisissez une case avec Espace.',
    ],
  },
  sections: [
    {
      heading: 'Les points',
      lines: [
        'Les mots à trouver sont des mots courants de 4 lettres ou plus. Chacun vaut son nombre de lettres moins 2.',
        `Les pluriels, les verbes conjugués et les autres mots sont des mots bonus. Les ${SCORING_BONUS_WORDS} premiers valent 1 point chacun.`,
        'Le défi et le score sont les mêmes que dans votre canal. Vos essais restent secrets.',
      ],
    },
    {
      heading: 'Le thème',
      lines: [
        'Le titre évoque le thème. Trouvez tous ses mots et le mot-clé (le plus long) pour découvrir leur point commun.',
        'Ces mots comptent double, et leur tracé reste sur la grille. Un losange signale un mot du thème, et une étoile le mot-clé.',
      ],
    },
    {
      heading: 'Les indices',
      lines: [
        'Un indice donne le début d’un mot et marque sa première case d’un point d’interrogation. Un second indice ajoute une définition.',
        `Les indices ne coûtent aucun point et portent d’abord sur le thème. Vous en gagnez un tous les ${BONUS_WORDS_PER_HINT} mots bonus.`,
      ],
    },
    {
      heading: 'Ce qu’indiquent les cases',
      lines: [
        'Une case en pointillé ne sert à aucun des mots restants.',
        'Dès le niveau Sentier, un chiffre indique combien de mots restants peuvent commencer sur la case.',
      ],
    },
    {
      heading: 'L’objectif commun',
      lines: [
        `Le canal essaie de trouver ensemble ${GOAL_PERCENT} % des mots. Dans un canal très actif, chaque mot doit être trouvé par plusieurs personnes.`,
      ],
    },
    {
      heading: 'Entraînement et manches',
      lines: [
        'Dans Archives, entraînez-vous sur une nouvelle grille ou un ancien défi. Les indices y sont illimités, et rien ne compte.',
        'Une manche est une courte course, lancée depuis le canal. Un bouton pour la rejoindre apparaît alors en haut.',
      ],
    },
  ],
  ranks: {
    heading: 'Les niveaux',
    rule: 'Votre niveau dépend de votre part des points du défi. Les mots bonus n’y comptent pas.',
    from: (rank, percent) => `${rank} ${percent} %`,
  },
  accents: {
    es: 'Les accents ne comptent pas, mais Ñ a sa propre case. Sans touche Ñ, tapez ~ puis N.',
    fr: 'Les accents ne comptent pas, et Œ s’écrit OE.',
  },
};
