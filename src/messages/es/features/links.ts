import { LINK_HOURS } from '../../../sessions/features/links/rules.ts';
import type { Messages } from '../../index.ts';
import { commandLine } from '../phrases.ts';

export const links: Messages['links'] = {
  about: { summary: 'Abre el tablero en tu navegador para trazar las palabras' },
  ready: 'Tu tablero está listo: el mismo reto y los mismos puntos, en tu navegador.',
  personal: `El enlace dura ${LINK_HOURS} horas. No lo compartas: quien lo tenga jugará en tu nombre.`,
  local: `El enlace funciona en este dispositivo durante ${LINK_HOURS} horas, mientras el juego siga abierto aquí.`,
  open: 'Jugar en el navegador',
  off: [
    'Quien administra Wordtrail no ha activado el tablero en el navegador. Aquí tienes el juego completo con ',
    commandLine('puzzle'),
    '.',
  ],
};
