import type { Kind } from '../../rules/kinds.ts';
import { LIMITS, type Limit } from '../../rules/limits.ts';
import type { Messages } from '../index.ts';
import { commandLine, count, dailyName, duration, quote } from './phrases.ts';
import { play } from './play.ts';

function overLimit(limit: Limit, waitMs: number): string {
  const wait = waitMs <= 60_000 ? count(Math.ceil(waitMs / 1000), 'segundo') : duration(waitMs);
  const retry = `Inténtalo de nuevo en ${wait}.`;
  switch (limit) {
    case 'words':
      return `El límite es de ${LIMITS.words.most} palabras por minuto, así que este intento no cuenta. ${retry}`;
    case 'commands':
      return `El límite es de ${LIMITS.commands.most} comandos por minuto. ${retry}`;
    case 'requests':
      return `El límite es de ${LIMITS.requests.most} solicitudes por minuto. ${retry}`;
    case 'ownPosts':
      return `Puedes publicar con Wordtrail ${LIMITS.ownPosts.most} veces cada diez minutos. ${retry}`;
    case 'channelPosts':
      return `En este canal se puede publicar con Wordtrail ${LIMITS.channelPosts.most} veces cada diez minutos. ${retry}`;
    case 'rounds':
      return `Un canal puede jugar hasta ${LIMITS.rounds.most} rondas por hora. ${retry}`;
    case 'boards':
      return 'El último tablero que pediste aún se está preparando. Inténtalo de nuevo en unos segundos, cuando esté listo.';
  }
}

function over(kind: Kind, number: number): string {
  const endings = {
    daily: `${dailyName(number)} ya terminó.`,
    round: play.round.over(number),
    practice: play.practice.over,
  };
  return endings[kind];
}

function notPast(asked: number, today: number): string {
  if (asked === today) return `${dailyName(today)} sigue abierto. Las soluciones saldrán cuando termine.`;
  if (today === 1) return 'Aquí todavía no ha terminado ningún reto: este es el primero.';
  return `Aquí no existe ${dailyName(asked)}. El último que terminó es ${dailyName(today - 1)}.`;
}

export const refusals: Messages['refusals'] = {
  noSuchCommand: (typed) => `No existe el comando ${quote(typed)}.`,
  didYouMean: (command) => ['¿Quisiste decir ', commandLine(command), '?'],
  otherCommands: [
    'Para probar una palabra, usa ',
    commandLine('guess'),
    '. Para ver los demás comandos, usa ',
    commandLine('help'),
    '.',
  ],
  leftOut: (command, typed) => `Se ignoró ${quote(typed)}, porque el comando «${command}» no lo necesita.`,
  noGameHere: 'Aquí no se puede jugar. Ve a un canal de un servidor que tenga Wordtrail.',
  hostsOnly: 'Eso solo pueden hacerlo los anfitriones.',
  over,
  closed: (kind, number) => `${over(kind, number)} Este intento no cuenta.`,
  notPast,
  notAllUnderstood: (typed) => `No se entendió ${quote(typed)}, así que no se hizo nada.`,
  overLimit,
  mayNotPost: 'No puedes enviar mensajes en este canal, así que Wordtrail tampoco puede publicar por ti.',
  notStored:
    'Este juego ya no está guardado aquí, o hay una publicación más reciente. Pulsa «Jugar» para ir al reto actual.',
  noSuchPuzzle: 'Ese reto no se puede jugar aquí.',
  duplicate: 'Eso ya está hecho.',
  deadLink: 'Este enlace no es válido o ya caducó.',
  unreadable: 'No se pudo leer la solicitud. Recarga la página e inténtalo de nuevo.',
  tryAgain: 'Wordtrail no pudo completar la acción. Inténtalo de nuevo en un momento.',
  busy: 'Ahora mismo hay demasiada gente jugando aquí. Inténtalo de nuevo en unos segundos.',
  inDoubt:
    'Wordtrail perdió la conexión mientras guardaba, así que puede que el cambio se haya guardado o no. Revisa tus palabras o los ajustes antes de repetirlo.',
};
