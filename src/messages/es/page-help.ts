// The page's welcome and its Help tab.

import { BONUS_WORDS_PER_HINT, SCORING_BONUS_WORDS } from '../../rules/scoring.ts';
import { GOAL_PERCENT } from '../../rules/team-goal.ts';
import type { PageMessages } from '../index.ts';
import { ACCENTS, EXAMPLE_BOARD } from './phrases.ts';

export const help: PageMessages['help'] = {
  heading: 'Cómo se juega',
  exampleBoard: EXAMPLE_BOARD,
  example: 'Un ejemplo. Desde la M, el camino va a la derecha, abajo y a la izquierda, y forma MESA.',
  rule: 'Desliza por 3 casillas o más, en horizontal o en vertical, y suelta para enviar la palabra. No vale ir en diagonal ni repetir casilla.',
  orElse: {
    byTouch: 'También puedes tocar las casillas una a una. Fallar no resta puntos.',
    withKeys: 'También puedes hacer clic en las casillas o escribir. Fallar no resta puntos.',
  },
  start: 'Jugar',
  ways: {
    heading: 'Otras formas de jugar',
    tapping: 'Toca las casillas una a una y luego «Enviar». Para quitar la última casilla, tócala otra vez.',
    withKeys: [
      'Escribe una palabra y pulsa Enter. Retroceso borra una letra, y Esc, la palabra.',
      'Muévete con las flechas y elige casilla con Espacio.',
    ],
  },
  sections: [
    {
      heading: 'Puntuación',
      lines: [
        'Las palabras por encontrar son de uso común y tienen 4 letras o más. Cada una da tantos puntos como letras tiene, menos 2.',
        `Los plurales, los verbos conjugados y las demás palabras son palabras extra. Las ${SCORING_BONUS_WORDS} primeras dan 1 punto cada una.`,
        'El reto y los puntos son los mismos que en el chat. Solo tú ves tus intentos.',
      ],
    },
    {
      heading: 'El tema',
      lines: [
        'El título sugiere un tema. Encuentra todas sus palabras y la palabra clave (la más larga) para descubrir qué tienen en común.',
        'Esas palabras valen el doble, y su camino queda en el tablero. Un rombo señala las del tema, y una estrella, la clave.',
      ],
    },
    {
      heading: 'Pistas',
      lines: [
        'Una pista da las primeras letras de una palabra y marca con un signo de interrogación dónde empieza. La segunda añade una definición.',
        `Las pistas no restan puntos y te llevan primero al tema. Por cada ${BONUS_WORDS_PER_HINT} palabras extra ganas otra.`,
      ],
    },
    {
      heading: 'Qué te dicen las casillas',
      lines: [
        'Una casilla punteada ya no sirve para las palabras que te faltan.',
        'Desde el rango Senderista, un número indica cuántas de las palabras que te faltan pueden empezar en esa casilla.',
      ],
    },
    {
      heading: 'La meta común',
      lines: [
        `El canal intenta encontrar el ${GOAL_PERCENT} % de las palabras. Si juega mucha gente, una palabra solo cuenta cuando la encuentran varias personas.`,
      ],
    },
    {
      heading: 'Práctica y rondas',
      lines: [
        'En «Archivo» puedes practicar con un tablero nuevo o con un reto anterior. Allí las pistas son ilimitadas y los puntos no cuentan.',
        'Una ronda es una carrera corta que alguien inicia en el chat. Entonces aparece arriba un botón para unirte.',
      ],
    },
  ],
  ranks: {
    heading: 'Rangos',
    rule: 'Tu rango depende de qué parte de los puntos del reto has conseguido. Las palabras extra no cuentan para el rango.',
    from: (rank, percent) => `${rank} ${percent} %`,
  },
  accents: {
    es: `${ACCENTS} Si tu teclado no la tiene, escribe ~ y luego N.`,
    fr: 'Los acentos no cuentan, y Œ se forma con O y E.',
  },
};
