import type { PlayMessages } from '../../index.ts';
import { dailyName } from '../phrases.ts';

const practiceTitle = (copyOf: number | null) => (copyOf === null ? 'Práctica' : `Práctica de ${dailyName(copyOf)}`);

export const practice: PlayMessages['practice'] = {
  about: {
    summary: 'Practica con un tablero solo para ti o con un reto anterior',
    puzzle: 'Un reto terminado: su número o «ayer»',
    size: 'Casillas por lado del tablero nuevo',
    reveal: 'Termina tu práctica y muestra sus palabras',
  },
  heading: (copyOf, isOver) => [
    { strong: practiceTitle(copyOf) },
    isOver ? ' · terminada' : ' · no cuenta para la clasificación',
  ],
  opened: 'Lo que escribas irá a este tablero hasta que vuelvas al reto actual o pases una hora sin jugar.',
  over: 'Esa práctica ya terminó.',
  puzzleOrSize: 'Los retos anteriores ya tienen su tamaño. Indica un reto o un tamaño, no ambos.',
  nothingToReveal: 'No tienes ninguna práctica aquí.',
  revealAlone: 'Puedes revelar las soluciones de tu práctica o empezar otra, pero no las dos cosas a la vez.',
  start: 'Práctica',
  ofPast: 'Practicarlo',
  reveal: 'Revelar',
  another: 'Otro tablero',
  answers: 'Soluciones',
};
