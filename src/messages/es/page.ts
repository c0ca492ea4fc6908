// Sentences that only the page uses.

import { SCORING_BONUS_WORDS } from '../../rules/scoring.ts';
import { hasReachedGoal } from '../../rules/team-goal.ts';
import type { PageMessages } from '../index.ts';
import { clock } from '../neutral.ts';
import { help } from './page-help.ts';
import { signIn } from './page-sign-in.ts';
import { agreeing, count, dailyName, duration, findersNeeded, listOf, nameOf, shortDateOf } from './phrases.ts';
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

  signIn,
  help,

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
    ifBackInTime: (words) => `${willBeSent(words)} si la conexión vuelve a tiempo: ${listOf(words, MOST_LISTED)}`,
    tooLate: (words) => `La conexión no volvió a tiempo para: ${listOf(words, MOST_LISTED)}`,
    working: 'Cargando',
    retry: 'Reintentar',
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
    enter: 'Enviar',
    clear: 'Borrar',
    noDiagonals: { heading: 'Sin diagonales', advice: 'Ve en horizontal o en vertical.' },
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
    copy: 'Copiar',
    copied: 'Copiado',
    copyByHand: 'Selecciona esto y cópialo:',
    close: 'Cerrar',
  },

  tabs: { label: 'Tu juego', words: 'Palabras', scores: 'Puntos', stats: 'Perfil', past: 'Archivo', help: 'Ayuda' },

  round: {
    begun: (number) => `Empieza la ronda ${number}. Pulsa «Unirme», arriba, para jugarla.`,
    isOn: (number) => `Ronda ${number} en marcha`,
    join: (ms) => `Unirme · ${clock(ms)}`,
    go: 'Aún sin palabras',
    best: (points) => `líder: ${count(points, 'pt')}`,
    over: '¡Tiempo!',
    finalScore: (points) => `total final: ${count(points, 'pt')}`,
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
    replaced: 'Esa práctica se sustituyó por otra.',
    carryOn: 'Seguir',
    lastPractice: 'Tu última práctica',
    date: shortDateOf,
    notPlayed: 'no jugaste',
    answers: 'Soluciones',
    earlier: 'Retos más antiguos',
    yourBonus: 'Tus palabras extra',
    newBoard: (size) => `${size}×${size}`,
    heading: 'Retos anteriores',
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
    closeCard: 'Ocultar el camino',
  },

  scores: {
    period: 'Periodo',
    measure: 'Clasificar por',
    noTeam: 'Sin equipo',
    yourTeam: 'Tu equipo',
    you: '(tú)',
    yourOwnTeam: '(tu equipo)',
    name: nameOf,
    teamGoal: 'Meta común',
    team(team, players) {
      const tally = hasReachedGoal(team)
        ? `Alcanzada, con ${count(team.covered, 'palabra')}`
        : `${team.covered} de ${count(team.goal, 'palabra')}`;
      return `${tally}${findersNeeded(team)} · ${players} jugando`;
    },
  },

  tips: {
    spent: 'Una casilla punteada ya no sirve para las palabras que te faltan.',
    starts: 'El número dice cuántas de las palabras que te faltan pueden empezar en esa casilla.',
    pickTeam: 'Equipos',
    dismiss: 'Entendido',
  },

  finish: {
    solved: '¡Resolviste el tema!',
    foundAll: '¡Las encontraste todas!',
    soFar: 'Así va tu reto',
    open: 'Ver tu resultado',
    shape: 'El tablero sin letras. Cuanto más oscura es una casilla, más palabras tuyas pasan por ella.',
    nextPuzzle: 'Próximo reto',
    copyToShare: 'Copiar para compartir',
    playOn: (words) => `Seguir · ${agreeing(words, 'falta', 'faltan')} ${words}`,
  },

  questions: {
    reveal: {
      heading: '¿Revelar las palabras?',
      text: 'Tu práctica termina, y verás todas las palabras que te faltaron.',
      yes: 'Sí, revelar',
      no: 'Seguir jugando',
    },
    replace: {
      heading: '¿Sustituir tu práctica?',
      text: 'Tienes una práctica a medias. Si empiezas otra, la perderás.',
      yes: 'Sustituirla',
      no: 'Conservarla',
    },
  },

  stats: {
    played: 'Retos jugados',
    streak: 'Racha',
    bestStreak: 'Mejor racha',
    wins: 'Victorias',
    themes: 'Temas resueltos',
    keystones: 'Palabras clave',
    points: 'Puntos',
    bestScore: 'Récord personal',
    honours: 'Reconoci\u00admientos',
    recent: 'Últimas puntuaciones',
    ranks: 'Rangos alcanzados',
  },
};
