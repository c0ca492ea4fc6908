// The page's bundle includes this file.

import {
  MOST_SUGGESTIONS,
  SUGGESTION_DAYS,
  type SuggestionOutcome,
} from '../../../sessions/features/suggestions/rules.ts';
import type { PlayMessages } from '../../index.ts';
import { BLOCKED, commandLine, count } from '../phrases.ts';

function outcome(outcome: SuggestionOutcome, word: string): string {
  switch (outcome) {
    case 'suggested':
      return `Le mot ${word} a été suggéré aux organisateurs. S’ils l’acceptent avant la fin de ce défi, il comptera pour vous.`;
    case 'already':
      return `Vous avez déjà suggéré ${word}.`;
    case 'full':
      return `Vous avez déjà ${MOST_SUGGESTIONS} suggestions en attente : c’est la limite. Chacune attend la réponse des organisateurs pendant ${SUGGESTION_DAYS} jours au plus.`;
    case 'counts':
      return `Le mot ${word} est déjà accepté ici. Proposez-le pour qu’il compte.`;
    case 'blocked':
      return BLOCKED;
    case 'no-trail':
      return `Impossible de suggérer ${word} : il faut un mot qui se trace dans la grille et qui ne soit pas un nom propre.`;
  }
}

export const suggestions: PlayMessages['suggestions'] = {
  about: { summary: 'Demander aux organisateurs d’accepter un mot', word: 'Le mot à suggérer' },
  button: (word) => `Suggérer ${word}`,
  outcome,

  heading: 'Mots suggérés',
  entry: (word, players) => `${word} · demandé par ${count(players, 'personne')}`,
  more: (words) => `et ${count(words, 'autre mot', 'autres mots')}`,
  allow: (word) => `Accepter ${word}`,
  toDismiss: ['Pour refuser un mot : ', commandLine('allow remove:…')],
  dismissed: (word) => `${word} ne figure plus parmi les suggestions.`,
  scored: (players) =>
    players === 1
      ? 'Il a été ajouté aux mots de la personne qui l’avait suggéré.'
      : `Il a été ajouté aux mots des ${players} personnes qui l’avaient suggéré.`,
};
