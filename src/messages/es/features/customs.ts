import { MIN_TARGETS } from '../../../engine/designer/rules.ts';
import {
  CUSTOM_SIDE,
  type CustomFault,
  LONGEST_CLUE,
  LONGEST_TITLE,
  MOST_WAITING,
} from '../../../sessions/features/customs/rules.ts';
import type { Messages } from '../../index.ts';
import { whichDays } from '../channel-setup.ts';
import { capitalised, count, dateOf, EXAMPLE_GRID, fullDateOf, shortDateOf, tileAt } from '../phrases.ts';

const puzzleOf = (day: string | null) => (day ? `El reto del ${fullDateOf(day)}` : 'El próximo reto');

function fault(fault: CustomFault): string {
  switch (fault.kind) {
    case 'wrong-size':
      return `La cuadrícula debe tener de ${CUSTOM_SIDE.fewest} a ${CUSTOM_SIDE.most} casillas por lado.`;
    case 'few-targets':
      return `Esa cuadrícula tiene ${count(fault.targets, 'palabra común', 'palabras comunes')}, y un reto necesita al menos ${MIN_TARGETS}.`;
    case 'blocked-trail':
      return `Esa cuadrícula tiene una palabra bloqueada que empieza en ${tileAt(fault.start)}. Cambia alguna casilla por ahí.`;
    case 'blocked-word':
      return 'Esa palabra está bloqueada y no se puede usar.';
    case 'no-fit':
      return 'No sale un buen tablero con esa palabra. Prueba con una más corta o aumenta el tamaño en los ajustes.';
    case 'full':
      return `Un canal puede tener hasta ${MOST_WAITING} retos personalizados pendientes. Cancela uno primero.`;
    case 'too-far':
      return 'Para eso falta más de un año. Elige un día más cercano.';
    case 'passed':
      return `El ${fullDateOf(fault.day)} ya pasó. Elige una fecha futura.`;
    case 'begun':
      return `Ya es tarde para el ${dateOf(fault.day)}: ese reto ya empezó. Elige un día posterior.`;
    case 'no-puzzle':
      return `El ${fullDateOf(fault.day)} no hay reto: en este canal salen ${whichDays(fault.schedule.days)}.`;
    case 'wrong-weekday':
      return `Esa fecha es el ${fullDateOf(fault.day)}. Revisa a qué día te refieres.`;
    case 'in-season-name':
      return 'El nombre de la temporada delata la palabra clave de ese reto. Elige otra.';
    case 'giveaway':
      return `${fault.by === 'title' ? 'Ese título' : 'Esa pista'} delata la palabra clave del reto. Dilo de otra manera.`;
  }
}

export const customs: Messages['customs'] = {
  about: {
    summary: 'Crea un reto con tu propia cuadrícula o palabra',
    grid: `Filas de letras, como ${EXAMPLE_GRID}`,
    word: 'Una palabra para esconder en el tablero',
    next: 'Cancela un reto personalizado pendiente',
    on: 'Un día futuro, como viernes o 14 de marzo',
    title: `Un título, de hasta ${LONGEST_TITLE} caracteres`,
    clue: `Una pista pública, de hasta ${LONGEST_CLUE} caracteres`,
  },
  fault,
  setOrCancel: 'Puedes crear un reto personalizado o cancelarlo, pero no las dos cosas a la vez.',
  gridOrWord: 'Indica una cuadrícula o una palabra, no ambas. La palabra va sin espacios.',
  needsBoard: 'El día, el título y la pista acompañan a una palabra o una cuadrícula. Indica una de las dos.',

  accepted({ day, targets, keystone }) {
    const longest = keystone
      ? `Su palabra clave es ${keystone}.`
      : 'No tiene palabra clave, porque hay empate entre las más largas.';
    return `${puzzleOf(day)} está listo, con ${count(targets, 'palabra')} por encontrar. ${longest}`;
  },
  replaced: 'Sustituye al que estaba previsto para ese día.',
  unranked: 'Puedes jugarlo para mantener tu racha, pero no entrarás en su clasificación.',

  waiting: 'Retos personalizados pendientes',
  entry: ({ day, opensOn, title }) =>
    `${capitalised(fullDateOf(opensOn))}: ${title ?? 'sin título'}${day && day !== opensOn ? ` (aplazado; era para el ${dateOf(day)})` : ''}`,
  withWord: ['Para esconder tu palabra en el próximo reto: ', { command: 'custom word:CUMPLEAÑOS' }],
  withGrid: ['Para usar tu propia cuadrícula: ', { command: `custom grid:${EXAMPLE_GRID}` }],
  withDay: [
    'Para dejarlo programado: ',
    { command: 'custom word:FIESTA on:viernes title:Por fin es viernes clue:Música y baile' },
  ],

  cancel: 'Cancelarlo',
  cancelOne: (day) => `Cancelar ${shortDateOf(day)}`,
  cancelled: (day) => `${puzzleOf(day)} será uno normal.`,
  passedOn: 'Queda cancelado, y otro reto personalizado pendiente ocupa su día.',
  noneOn: (day) => `No hay ningún reto personalizado para el ${fullDateOf(day)}.`,
};
