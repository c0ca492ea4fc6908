// The page's bundle includes this file.

import {
  MOST_SUGGESTIONS,
  SUGGESTION_DAYS,
  type SuggestionOutcome,
} from '../../../sessions/features/suggestions/rules.ts';
import type { PlayMessages } from '../../index.ts';
import { agreeing, BLOCKED, commandLine, count } from '../phrases.ts';

function outcome(outcome: SuggestionOutcome, word: string): string {
  switch (outcome) {
    case 'suggested':
      return `${word} está en la lista de sugerencias para los anfitriones. Si la aceptan antes de que termine este reto, contará para ti.`;
    case 'already':
      return `Ya habías sugerido ${word}.`;
    case 'full':
      return `Ya tienes ${MOST_SUGGESTIONS} sugerencias pendientes, que es el máximo. Cada una espera la respuesta de un anfitrión hasta ${SUGGESTION_DAYS} días.`;
    case 'counts':
      return `${word} ya vale aquí. Envíala como cualquier otra palabra para que cuente.`;
    case 'blocked':
      return BLOCKED;
    case 'no-trail':
      return `No puedes sugerir ${word}: solo se admiten palabras que se puedan trazar en el tablero y no sean nombres propios.`;
  }
}

export const suggestions: PlayMessages['suggestions'] = {
  about: { summary: 'Pide a los anfitriones que acepten una palabra', word: 'La palabra que quieres sugerir' },
  button: (word) => `Sugerir ${word}`,
  outcome,

  heading: 'Palabras sugeridas',
  entry: (word, players) => `${word} · la ${agreeing(players, 'pidió', 'pidieron')} ${count(players, 'persona')}`,
  more: (words) => `y ${count(words, 'palabra')} más`,
  allow: (word) => `Aceptar ${word}`,
  toDismiss: ['Para rechazar una: ', commandLine('allow remove:…')],
  dismissed: (word) => `${word} ya no está en la lista de sugerencias.`,
  scored: (players) =>
    `Se añadió a las palabras de ${count(players, 'persona que la sugirió', 'personas que la sugirieron')}.`,
};
