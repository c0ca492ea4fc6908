// Sentences that only the page uses.

import { SCORING_BONUS_WORDS } from '../../rules/scoring.ts';
import { hasReachedGoal } from '../../rules/team-goal.ts';
import { LINK_HOURS } from '../../sessions/features/links/rules.ts';
import type { PageMessages } from '../index.ts';
import { clock } from '../neutral.ts';
import { ACCENTS, agreeing, allOf, count, dailyName, duration, findersNeeded, listOf, nameOf } from './phrases.ts';
import { roundsAndRecaps } from './rounds-and-recaps.ts';

const HOUR = 3_600_000;
const MOST_LISTED = 6;

/** Formats the time left briefly, because it shares a phone's top line with the title. */
function timeLeft(ms: number): string {
  const minutes = Math.ceil(ms / 60_000);
  if (minutes > 60 && minutes < 120) return `1 h ${minutes - 60} min`;
  return duration(ms < 2 * HOUR ? ms : ms - (ms % HOUR));
}

const willBeSent = (words: string[]) => agreeing(words.length, 'Se enviará', 'Se enviarán');

export const page: PageMessages = {
  title: dailyName,
  closesIn: (ms) => `Termina en ${timeLeft(ms)}`,
  loading: 'Abriendo tu tablero…',
  noScript: 'El tablero necesita JavaScript. También tienes el juego completo en el chat.',

  noLink: {
    missing: 'Para entrar necesitas tu enlace personal',
    dead: 'Este enlace no es válido o ya caducó',
    notSent: (words) =>
      `${agreeing(words.length, 'Esta palabra no se envió y tendrás que volver a trazarla', 'Estas palabras no se enviaron y tendrás que volver a trazarlas')}: ${allOf(words)}.`,
    lasts: `Cada enlace dura ${LINK_HOURS} horas, y tus palabras no se pierden cuando caduca. Para conseguir otro:`,
    ways: [
      ['En tu canal', 'Pulsa «Abrir tablero» en la publicación diaria'],
      ['En Discord', '/tablero o /board'],
      ['En Slack', '/wordtrail tablero'],
      ['En una terminal', 'wordtrail play --web'],
    ],
  },

  gameOff: {
    heading: 'Un anfitrión desactivó este juego',
    kept: 'Conservas tus palabras y tu racha. Si se activa de nuevo, el tablero volverá a aparecer aquí.',
  },

  offline: {
    // The offline label and the count do not both fit beside the title. The count also appears above the board.
    badge: (isOffline, words) => (isOffline ? 'Sin conexión' : words > 0 ? `${words} en espera` : ''),
    atFirst: 'No hay conexión con Wordtrail. La página seguirá intentándolo.',
    notNow: 'Ahora mismo no hay conexión con Wordtrail. Inténtalo de nuevo en un momento.',
    waiting: (words) => `${count(words, 'palabra')} en espera`,
    untilBack: (words) => `${willBeSent(words)} cuando vuelva la conexión: ${listOf(words, MOST_LISTED)}`,
    untilAllowed: (words) => `¡Qué rapidez! ${willBeSent(words)} en menos de un minuto: ${listOf(words, MOST_LISTED)}`,
  },

  sent: {
    heading: (words) => count(words, 'palabra enviada', 'palabras enviadas'),
    found: (words) => `${agreeing(words.length, 'Encontrada')}: ${listOf(words, MOST_LISTED)}.`,
    notScored: (words) => `Sin puntos: ${listOf(words, MOST_LISTED)}.`,
    tooLate: 'Demasiado tarde',
    late: (words) =>
      `${listOf(words, MOST_LISTED)} ${agreeing(words.length, 'llegó tras el cierre y no puntúa', 'llegaron tras el cierre y no puntúan')}.`,
  },

  board: {
    label: 'Tablero',
    invitation: 'Desliza por las letras y forma palabras',
    newPuzzle: 'Nuevo reto',
    opened: {
      daily: roundsAndRecaps.past.backOnToday,
      round: '¡Ya! Lo que nadie más encuentre vale el doble.',
      practice: 'Este tablero es solo para ti y no cuenta.',
    },
    revealed: 'Las que te faltaron están en «Palabras», con borde punteado. Elige una para ver su camino.',
    starts: (words) =>
      `aquí ${agreeing(words, 'puede', 'pueden')} empezar ${count(words, 'palabra que te falta', 'palabras que te faltan')}`,
    spent: 'ya no sirve para las palabras que te faltan',
    hinted: 'aquí empieza la palabra de tu pista',
  },

  theme: {
    found: (found, words) => `${found} de ${words} del tema`,
    keystone: { toFind: 'falta la clave', found: 'clave encontrada', missed: 'faltó la clave' },
    word: 'del tema',
    link: 'El tema es:',
  },

  tools: {
    hint: (left) => (left === 'unlimited' ? 'Pista' : `Pista · ${left}`),
    rotate: 'Girar',
    share: 'Compartir',
    copied: 'Copiado',
    pasteIt: 'Pégalo donde quieras: no revela palabras.',
    copyIt: 'Copia esto y pégalo donde quieras: no revela ninguna palabra.',
    close: 'Cerrar',
  },

  tabs: { label: 'Tu juego', words: 'Palabras', scores: 'Puntos', past: 'Archivo', help: 'Ayuda' },

  round: {
    begun: (number) => `Empieza la ronda ${number}. Pulsa «Unirme», arriba, para jugarla.`,
    join: (ms) => `Unirme · ${clock(ms)}`,
    go: 'Aún sin palabras',
    best: (points) => `líder: ${count(points, 'pt')}`,
    over: '¡Tiempo!',
    beforeDoubling: 'Puntos provisionales',
    youScored: (points) => `Sumaste ${count(points, 'punto')}.`,
    scores: (number) => `Ronda ${number}: puntos provisionales`,
    rematch: 'Para jugar otra, pulsa «Revancha» en el canal.',
  },

  past: {
    practising(copyOf, isOver) {
      const state = isOver ? 'Terminada' : 'No cuenta';
      return copyOf === null ? state : `${dailyName(copyOf)}${isOver ? ' · terminado' : ''}`;
    },
    countsForNothing: 'Un tablero solo para ti, con pistas ilimitadas. No cuenta para la clasificación.',
    replaces: 'Tienes una práctica a medias. Si empiezas otra, la perderás.',
    replaced: 'Esa práctica se sustituyó por otra.',
    carryOn: 'Seguir',
    newBoard: (size) => `Nuevo ${size}×${size}`,
    heading: 'Retos anteriores',
    which: 'Reto',
    foundBy: (players) =>
      players > 0
        ? `La ${agreeing(players, 'encontró', 'encontraron')} ${count(players, 'persona')}.`
        : 'Nadie la encontró.',
    trailOf: (word, rows) => `El camino de ${word} en el tablero ${rows.join(', ')}.`,
  },

  words: {
    length: (letters) => `${letters} letras`,
    keystone: 'palabra clave',
    withKeystone: 'una es la clave',
    keystoneFoundBy: (names) => `encontrada por ${listOf(names.map(nameOf), 3)}`,
    left: (words) => (words > 0 ? `${agreeing(words, 'falta', 'faltan')} ${words}` : 'completo'),
    missed: (words) => `${agreeing(words, 'faltó', 'faltaron')} ${words}`,
    wasMissed: 'no la encontraste',
    bonus: 'Palabras extra',
    scoring: (words) => `${Math.min(words, SCORING_BONUS_WORDS)} de ${SCORING_BONUS_WORDS} puntos`,
    toHint: (words) => `Encuentra ${count(words, 'palabra')} extra más para ganar una pista.`,
    noMeaning: 'No hay definición en el juego.',
    suggest: 'Sugerirla',
    lookUp: 'Buscar en el Wikcionario',
  },

  scores: {
    period: 'Periodo',
    measure: 'Clasificar por',
    noTeam: 'Sin equipo',
    yourTeam: 'Tu equipo',
    name: nameOf,
    teamGoal: 'Meta común',
    team(team, players) {
      const tally = hasReachedGoal(team)
        ? `Alcanzada, con ${count(team.covered, 'palabra')}`
        : `${team.covered} de ${count(team.goal, 'palabra')}`;
      return `${tally}${findersNeeded(team)} · ${players} jugando`;
    },
  },

  help: {
    example: 'Un ejemplo. Desde la M, el camino va a la derecha, abajo y a la izquierda, y forma MESA.',
    rule: 'Desliza por 3 casillas o más, en horizontal o en vertical, y suelta para enviar la palabra. No vale ir en diagonal ni repetir casilla.',
    sections: [
      {
        heading: 'El tema',
        lines: [
          'Encuentra todas las palabras del tema y la palabra clave: así resuelves el tema y descubres qué tienen en común.',
          'Un rombo señala las palabras del tema, y una estrella, la palabra clave. Las pistas te llevan primero a esas palabras.',
        ],
      },
      {
        heading: 'Otras formas de jugar',
        lines: [
          'Toca las casillas una a una. Para enviar la palabra, toca otra vez la última casilla.',
          'Escribe una palabra y pulsa Enter. Retroceso borra una letra, y Esc, la palabra.',
          'Muévete con las flechas y elige casilla con Espacio.',
        ],
      },
      {
        heading: 'Qué te dicen las casillas',
        lines: [
          'Una casilla punteada ya no sirve para las palabras que te faltan.',
          'Desde el rango Senderista, un número indica cuántas de las palabras que te faltan pueden empezar en esa casilla.',
          'El signo de interrogación marca dónde empieza la palabra de tu pista. Las pistas no restan puntos.',
        ],
      },
    ],
    accents: {
      es: `${ACCENTS} Si tu teclado no la tiene, escribe ~ y luego N.`,
      fr: 'Los acentos no cuentan, y Œ se forma con O y E.',
    },
    orElse: 'También puedes tocar las casillas o escribir. Fallar no resta puntos.',
    scoringHeading: 'Puntuación',
    playingAs: (name) => `${name ? `Juegas como ${name}. ` : ''}El reto y los puntos son los mismos que en el chat.`,
    start: 'Jugar',
  },
};
