import { LONGEST_SEASON_NAME, type Season } from '../../rules/rankings/seasons.ts';
import type { SeasonChange } from '../../sessions/index.ts';
import type { Messages } from '../index.ts';
import type { Line } from '../line.ts';
import { capitalised, commandLine, seasonName } from './phrases.ts';

const label = ({ name, nth }: Season) => (name ? `«${name}»` : `la temporada ${nth}`);
const atChangeover = ({ startsAt }: SeasonChange): Line => ['con el próximo reto (', { time: startsAt }, ')'];

export const season: Messages['season'] = {
  about: {
    summary: 'Empieza una temporada nueva con el próximo reto',
    name: `Nombre de la temporada (máx. ${LONGEST_SEASON_NAME} caracteres)`,
    confirm: 'Empezar la temporada sin pedir confirmación',
  },
  offer(change) {
    const { ending, starting, replaces } = change;
    const question = replaces
      ? [
          `Ya está previsto que ${label(replaces)} empiece `,
          ...atChangeover(change),
          `. ¿Quieres llamarla «${seasonName(starting)}»?`,
        ]
      : [`¿Quieres empezar ${label(starting)} `, ...atChangeover(change), '?'];
    const effect = `${capitalised(label(ending))} termina con el reto actual y la nueva clasificación parte de cero.`;
    return [question, [`${effect} Las rachas y la clasificación general se mantienen, y no se borra nada.`]];
  },
  toName: ['Para ponerle nombre: ', commandLine('season name:Copa de Primavera')],
  toConfirm: 'Para seguir adelante, envía el mismo comando con confirmar:sí al final.',
  start: 'Empezar temporada',
  showTable: 'Ver clasificación',
  started: (change) => [
    [`${capitalised(label(change.starting))} empieza `, ...atChangeover(change), '.'],
    [
      `La publicación de ese día mostrará el podio de ${label(change.ending)}, y la clasificación completa estará en `,
      commandLine('leaderboard period:last season'),
      '.',
    ],
  ],
  giveaway: 'Ese nombre delata una palabra de un reto en curso o de un reto personalizado pendiente. Elige otro.',
  noneEnded: 'Aquí todavía no ha terminado ninguna temporada.',
  finalTable: (ended) => ['🏆 ', { strong: `Clasificación final · ${seasonName(ended)}` }],
  finalTableButton: 'Clasificación final',
  begins: (next) => `Con este reto empieza ${label(next)}, desde cero.`,
};
