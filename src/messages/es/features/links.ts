import { LINK_HOURS } from '../../../sessions/features/links/rules.ts';
import type { Messages } from '../../index.ts';
import { commandLine } from '../phrases.ts';

export const links: Messages['links'] = {
  about: {
    summary: 'Abre el tablero en tu navegador para trazar las palabras',
    reset: 'Anula tus enlaces y cierra todas tus sesiones',
  },
  ready: 'Tu tablero está listo: el mismo reto y los mismos puntos, en tu navegador.',
  lasts: `Abre el enlace antes de ${LINK_HOURS} horas y tu sesión quedará abierta en ese navegador.`,
  personal: [
    'No lo compartas: quien lo tenga jugará en tu nombre. Con ',
    commandLine('board reset:yes'),
    ' anulas todos tus enlaces y sesiones.',
  ],
  local: `Abre el enlace en este dispositivo antes de ${LINK_HOURS} horas. La página funciona mientras el juego siga abierto aquí.`,
  wasReset:
    'Se anularon todos tus enlaces y se cerró tu sesión en todos los navegadores, en todos los canales. Conservas tus puntos.',
  startAgain: ['Para obtener otro enlace, usa ', commandLine('board'), '.'],
  open: 'Jugar en el navegador',
  off: [
    'Quien administra Wordtrail no ha activado el tablero en el navegador. Aquí tienes el juego completo con ',
    commandLine('puzzle'),
    '.',
  ],
};
