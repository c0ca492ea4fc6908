import type { PlayMessages } from '../../index.ts';
import { dailyName } from '../phrases.ts';

const practiceTitle = (copyOf: number | null) =>
  copyOf === null ? 'Entraînement' : `Entraînement sur ${dailyName(copyOf)}`;

export const practice: PlayMessages['practice'] = {
  about: {
    summary: 'S’entraîner sur une nouvelle grille ou un ancien défi',
    puzzle: 'Un défi terminé : son numéro, ou « hier »',
    size: 'Cases par côté pour une nouvelle grille',
    reveal: 'Finir l’entraînement et voir la solution',
  },
  heading: (copyOf, isOver) => [{ strong: practiceTitle(copyOf) }, isOver ? ' · terminé' : ' · sans enjeu'],
  opened:
    'Vos mots se jouent sur cette grille jusqu’à votre retour au défi en cours. Ce retour est automatique après une heure sans jouer.',
  over: 'Cet entraînement est terminé.',
  puzzleOrSize: 'Un ancien défi a déjà sa taille. Indiquez un défi ou une taille, pas les deux.',
  nothingToReveal: 'Vous n’avez pas d’entraînement ici.',
  revealAlone: 'Demandez la solution ou un nouvel entraînement, pas les deux.',
  start: 'Entraînement',
  ofPast: 'Rejouer',
  reveal: 'Solution',
  another: 'Autre grille',
  answers: 'Voir les mots',
};
