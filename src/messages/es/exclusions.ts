import { MOST_QUICK_SOLVERS } from '../../rules/rankings/quick-solves.ts';
import type { Messages } from '../index.ts';
import { count, listOf, nameOf, quote } from './phrases.ts';

const MOST_NAMED = 40;

export const exclude: Messages['exclude'] = {
  about: {
    summary: 'Saca a alguien de las clasificaciones',
    player: 'A quién excluir',
    restore: 'A quién readmitir',
  },
  done: (name) => [
    [
      { strong: name ?? 'Esa persona' },
      ' queda fuera de las clasificaciones, los resultados, las rondas, los equipos y la meta común de este canal, con efecto retroactivo.',
    ],
    ['Sus victorias pasan a quien quedó detrás. Puede seguir jugando y ver sus puntos, pero no compartirlos.'],
    ['La exclusión no se anuncia y no se borra ningún dato.'],
  ],
  undo: 'Readmitir',
  restored: (name) => `${name ?? 'Esa persona'} vuelve a las clasificaciones de este canal con todos sus puntos.`,
  already: (name) => `${name ?? 'Esa persona'} ya está fuera de las clasificaciones.`,
  notExcluded: (typed) =>
    typed ? `Aquí no se ha excluido a nadie que se llame ${quote(typed)}.` : 'Esa persona no está excluida aquí.',
  several: (typed = '') => `Hay más de una persona que se llama ${quote(typed)}. Escribe @ y elige la que buscas.`,
  bot: 'Es un bot, y los bots no juegan.',
  oneAtATime: 'Excluye o readmite a una sola persona cada vez.',
  none: 'En este canal no se ha excluido a nadie.',
  heading: 'Personas excluidas en este canal',
  list: (names, forgotten) => [
    names.length > 0 && listOf(names.map(nameOf), MOST_NAMED),
    forgotten > 0 && `Sin nombre, por haber borrado sus datos: ${count(forgotten, 'persona')}.`,
  ],
  worthALook: 'Conviene echar un vistazo',
  quickSolvers: (solvers, examined) => [
    ...solvers
      .slice(0, MOST_QUICK_SOLVERS)
      .map(
        ({ name, foundAll, seconds, puzzles }) =>
          `${nameOf(name)}: ${foundAll ? 'todas' : 'la mayoría de'} las palabras en ${count(seconds, 'segundo')} o menos desde la primera, en ${puzzles} de ${count(examined, 'reto')}`,
      ),
    solvers.length > MOST_QUICK_SOLVERS && `y ${solvers.length - MOST_QUICK_SOLVERS} más`,
    'Esto no demuestra nada: pasa lo mismo con quien busca las palabras en papel y luego las escribe todas seguidas. Solo lo ven los anfitriones.',
  ],
  excludeOne: 'Excluir a alguien',
  restoreOne: 'Readmitir a alguien',
};
