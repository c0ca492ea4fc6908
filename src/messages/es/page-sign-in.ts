// The page's sentences about signing in and out.

import { SIGN_IN_DAYS } from '../../sessions/features/links/rules.ts';
import type { PageMessages } from '../index.ts';
import { nameOf } from './phrases.ts';

export const signIn: PageMessages['signIn'] = {
  account: 'Este navegador',
  headings: {
    noLink: 'Abre tu tablero con tu enlace personal',
    deadLink: 'Este enlace no es válido o ya caducó',
    ended: 'La sesión de este navegador terminó',
    signedOut: 'Cerraste la sesión',
  },
  notSent: (words) => `Aún sin enviar: ${words.join(', ')}.`,
  kept: 'Conservas tus palabras y tu racha, salvo que hayas borrado tus datos.',
  getLink: 'Para conseguir un enlace:',
  ways: [
    ['En tu canal', 'Pulsa «Abrir tablero» en la publicación diaria'],
    ['En Discord', '/tablero o /board'],
    ['En Slack', '/wordtrail tablero'],
  ],
  inTerminal: ['En una terminal', 'wordtrail play --web'],
  paste: 'O pega aquí tu enlace',
  open: 'Abrir',
  notALink: 'Eso no es un enlace personal. El tuyo lleva un # seguido de letras y cifras.',
  fromApp:
    '¿Estabas jugando en el navegador de Discord o de Slack? Allí, pulsa el icono de la persona, arriba, y luego «Usar otro navegador».',
  instead: (name, channel) => `Ese enlace no es válido o ya caducó. Juegas como ${nameOf(name)}, en ${channel}.`,
  terminal: 'Terminal',
  lasts: `Puedes guardar esta página en favoritos o en la pantalla de inicio. La sesión dura ${SIGN_IN_DAYS} días desde la última vez que usas Wordtrail en el canal.`,
  notRemembered: 'Este navegador rechaza las cookies, así que necesita tu enlace cada vez.',
  switchTo: 'Cambiar a',
  otherBrowser: 'Usar otro navegador',
  copyLink: 'Copiar mi enlace',
  personal: 'Pega el enlace en el otro navegador. No lo compartas: quien lo tenga juega en tu nombre.',
  signOut: 'Cerrar sesión',
  wouldLose: 'Si cierras la sesión, se descartan las palabras en espera.',
};
