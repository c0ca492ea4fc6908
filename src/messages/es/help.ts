import { BONUS_WORDS_PER_HINT, RANKS, SCORING_BONUS_WORDS } from '../../rules/scoring.ts';
import { GOAL_PERCENT } from '../../rules/team-goal.ts';
import type { Messages } from '../index.ts';
import { ACCENTS, EXAMPLE_BOARD, HOW_TO_JOIN, WHAT_NOT_TO_DO } from './phrases.ts';

export const help: Messages['help'] = {
  about: { summary: 'Las reglas y los comandos', topic: 'Más comandos, anfitriones o privacidad' },
  heading: 'Cómo se juega',
  rules: [HOW_TO_JOIN, WHAT_NOT_TO_DO, ACCENTS],
  scoring: [
    'Las palabras por encontrar son de uso común y tienen 4 letras o más. Cada una da tantos puntos como letras tiene, menos 2.',
    'El título sugiere un tema. Las palabras del tema y la palabra clave (la más larga) valen el doble.',
    `Los plurales, los verbos conjugados y las demás palabras son palabras extra. Las ${SCORING_BONUS_WORDS} primeras dan 1 punto cada una, y por cada ${BONUS_WORDS_PER_HINT} ganas una pista.`,
    `Subes de rango al encontrar palabras. Para llegar al rango ${RANKS.length} necesitas todas las del reto.`,
    `La meta común es que el canal encuentre el ${GOAL_PERCENT} % de ellas. Si juega mucha gente, una palabra solo cuenta cuando la encuentran varias personas.`,
    'Solo tú ves tus intentos, y fallar no resta puntos.',
  ],
  exampleBoard: EXAMPLE_BOARD,
  example:
    'Aquí MESA vale 2 puntos: desde la M, ve a la derecha, abajo y a la izquierda. PELO no vale, porque necesita una diagonal.',
  commands: 'Comandos',
  more: 'Más comandos',
  forHosts: 'Para anfitriones',
};
