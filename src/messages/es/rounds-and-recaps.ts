// Sentences for rounds, recaps of closed dailies, and switching boards. The page's bundle includes this file.

import type { PlayMessages } from '../index.ts';
import { clock } from '../neutral.ts';
import { count, dailyName, dateOf, nameOf } from './phrases.ts';

const title = (number: number) => `Ronda ${number}`;

export const roundsAndRecaps: Pick<PlayMessages, 'round' | 'recap' | 'past'> = {
  round: {
    about: {
      summary: 'Empieza una ronda contrarreloj o únete a una',
      minutes: 'De 1 a 10 minutos (3 si no eliges)',
      size: 'Casillas por lado (4 si no eliges)',
    },
    title,
    left: (ms) => `Quedan ${clock(ms)}`,
    heading: (number, ms) => ['⏱️ ', { strong: title(number) }, ` · quedan ${clock(ms)}`],
    rule: 'Las palabras que nadie más encuentre valen el doble. No hay pistas.',
    joined: 'Lo que escribas irá a esta ronda hasta que termine.',
    place: (place) => `Puesto ${place} por ahora`,
    noHints: 'En las rondas no hay pistas.',
    offer: (number, ms) => `⏱️ La ronda ${number} está en marcha y quedan ${clock(ms)}. Únete para jugarla.`,
    join: (number) => `Unirme a la ronda ${number}`,
    over: (number) => `La ronda ${number} ha terminado.`,
    resultsSoon: 'Enseguida llegan los resultados.',
    seeResults: 'Resultados',
    rematch: 'Revancha',

    postHeading: (number, minutes, targets) => [
      '⏱️ ',
      { strong: title(number) },
      ` · ${count(targets, 'palabra')} por encontrar en ${count(minutes, 'minuto')}`,
    ],
    ends: (time) => [
      'Fin de la ronda: ',
      { time, isSoon: true },
      '. Pulsa «Jugar» para unirte: solo tú ves tus palabras.',
    ],
    scoresSoFar: 'Puntos provisionales (al final se duplican las palabras que nadie más encontró)',
    notThese: (number) => `Estos puntos no incluyen las rondas. Los de la ronda ${number} están en su publicación.`,
    results: (number) => `Resultados de la ronda ${number}`,
    doubling: 'Las palabras que encontró una sola persona valieron el doble.',
    bestWord: ({ name, word, points, isDoubled }) => [
      `Mejor palabra de ${nameOf(name)}: `,
      { strong: word },
      `, ${count(points, 'punto')}${isDoubled ? '. Nadie más la encontró' : ''}.`,
    ],
  },

  recap: {
    about: { summary: 'Las soluciones de un reto terminado', puzzle: 'El número del reto, o «ayer»' },
    none: 'Este es el primer reto del canal. Las soluciones saldrán cuando termine.',
    heading: (number, day) => [{ strong: dailyName(number) }, ` · ${dateOf(day)}`],
    place: (place, players) => (place ? `Puesto ${place} de ${players}` : 'sin puesto'),
    nobodyPlayed: 'No jugó nadie.',
    keystone: ({ spelled, meaning }) => ['La palabra clave era ', { strong: spelled }, meaning ? `: ${meaning}.` : '.'],
    onlyYou: 'Solo tú encontraste',
    youFound: 'Encontraste',
    othersFound: 'Otras personas encontraron',
    nobodyFound: 'Nadie encontró',
    youMissed: 'No encontraste',
    group: (heading, words) => [{ strong: `${heading}: ` }, words],
  },

  past: {
    previous: 'Anterior',
    next: 'Siguiente',
    toToday: 'Reto actual',
    backOnToday: 'Estás de vuelta en el reto actual.',
    gone: 'Ese tablero se cambió por otro, o no puedes jugarlo aquí.',
  },
};
