// Sentences that chat and the page share. The page's bundle includes this file, so nothing here may need Node.

import type { Cell } from '../../engine/search/grid.ts';
import { SHORTEST_WORD } from '../../engine/words/languages.ts';
import { clip } from '../../input/text.ts';
import type { Hint } from '../../rules/hints.ts';
import { RANKS, type Rank, rankIndex } from '../../rules/scoring.ts';
import type { Verdict } from '../../rules/verdicts.ts';
import type { PlayMessages } from '../index.ts';
import type { Line } from '../line.ts';
import { isOnlyOneInRow, wiktionaryLink } from '../neutral.ts';
import { honours } from './features/honours.ts';
import { practice } from './features/practice.ts';
import { suggestions } from './features/suggestions.ts';
import { teams } from './features/teams.ts';
import { leaderboard } from './leaderboard.ts';
import {
  agreeing,
  BLOCKED,
  commandLine,
  count,
  dailyName,
  duration,
  HOW_TO_JOIN,
  LANGUAGE_NAMES,
  listOf,
  nameOf,
  quote,
  tileAt,
  WHAT_NOT_TO_DO,
} from './phrases.ts';
import { roundsAndRecaps } from './rounds-and-recaps.ts';
import { ownStats } from './stats.ts';
import { goal } from './team-goal.ts';
import { theme } from './theme.ts';

const LONGEST_ECHO = 20;

/** Each rank's name suits a player of any gender. */
const RANK_NAMES: Record<Rank, string> = {
  Trailhead: 'Campo base',
  Stroller: 'Paseante',
  Hiker: 'Senderista',
  Scout: 'Montañista',
  Pathfinder: 'Guía',
  Trailblazer: 'Alpinista',
  Cartographer: 'Leyenda',
};

/** Returns a hint's sentences. The first has no subject, because it follows the word's opening letters. */
function hintSentences({ length, start, isOnTheme, more }: Hint): string[] {
  const first = `${isOnTheme ? 'es del tema, ' : ''}tiene ${length} letras y empieza en ${tileAt(start)}.`;
  if (!more) return [first];
  return [first, 'clue' in more ? `Definición: ${more.clue}.` : `Termina en ${tileAt(more.end)}.`];
}

function bonusText(points: number, toHint?: number): string {
  const text = points > 0 ? ` +${points}: palabra extra` : ': palabra extra';
  if (toHint === 0) return `${text}. ¡Ganas una pista!`;
  return points > 0 || toHint === undefined ? text : `${text}. Encuentra ${toHint} más para ganar una pista.`;
}

/** Returns the line for one guessed word. The line must be clear without its emoji, which the page strips. */
function verdict(verdict: Verdict, rows: string[]): Line {
  const word = clip(verdict.spelled, LONGEST_ECHO);
  const tile = (cell: Cell) =>
    `la ${rows[cell[0]]?.[cell[1]]} de ${isOnlyOneInRow(rows, cell) ? `la fila ${cell[0] + 1}` : tileAt(cell)}`;
  switch (verdict.kind) {
    case 'target':
      return ['✅ ', { strong: word }, ` +${verdict.points}`];
    case 'keystone':
      return ['🗝️ ', { strong: word }, ` +${verdict.points}: ¡la palabra clave! Vale el doble.`];
    case 'theme': {
      const left =
        verdict.left > 0
          ? `${agreeing(verdict.left, 'Queda', 'Quedan')} ${count(verdict.left, 'palabra')} del tema.`
          : 'Era la última palabra del tema.';
      return ['🧩 ', { strong: word }, ` +${verdict.points}: ¡es del tema! Vale el doble. ${left}`];
    }
    case 'bonus':
      return ['✨ ', { strong: word }, bonusText(verdict.points, verdict.toHint)];
    case 'repeat':
      return [`↩️ ${word}: ya la tienes`];
    case 'blocked':
      return [`❌ ${BLOCKED}`];
    case 'not-letters':
      return [`❌ ${quote(word)}: usa solo letras de la A a la Z.`];
    case 'too-short':
      return [`❌ ${word} es muy corta: el mínimo es de ${SHORTEST_WORD} letras.`];
    case 'missing-letter':
      return [`❌ ${word}: no hay ninguna ${verdict.letter} en el tablero.`];
    case 'reused-tile':
      return [`❌ ${word} pasaría dos veces por la misma ${verdict.letter}.`];
    case 'diagonal':
      return [`❌ ${word} necesita una diagonal entre ${tile(verdict.from)} y ${tile(verdict.to)}.`];
    case 'no-trail':
      return [`❌ ${word}: el camino solo llega hasta ${clip(verdict.word.slice(0, verdict.reached), LONGEST_ECHO)}.`];
    case 'name':
      return [`❌ ${word} se puede trazar, pero los nombres propios no valen.`];
    case 'unlisted':
      return [`❌ ${word} se puede trazar, pero no está en la lista del juego.`];
  }
}

export const play: PlayMessages = {
  language: 'es',
  locale: 'es',
  ...roundsAndRecaps,
  goal,
  leaderboard,
  ownStats,
  theme,
  honours,
  practice,
  suggestions,
  teams,
  listOf,

  progress: {
    words: (found, targets) => `${found} de ${count(targets, 'palabra')}`,
    points: (points) => count(points, 'punto'),
    rank: (rank) => RANK_NAMES[rank],
    rankOfAll: (rank) => `Rango ${rankIndex(rank) + 1} de ${RANKS.length}, ${RANK_NAMES[rank]}`,
    toNext: ({ rank, points }) => `a ${count(points, 'punto')} de ${RANK_NAMES[rank]}`,
    place: (place) => `puesto ${place} por ahora`,
    unranked: 'sin puesto',
  },

  guess: {
    about: { summary: 'Prueba una o varias palabras', words: 'Escribe una o varias palabras' },
    verdict,
    goStraight: ' Ve en horizontal o en vertical.',
    streak: (puzzles) => `🔥 Racha: ${count(puzzles, 'reto', 'retos seguidos')}.`,
    newRank: (rank) => `🥾 ¡Nuevo rango: ${RANK_NAMES[rank]}!`,
    topRank: (rank) => `🏆 ¡Ya tienes todas las palabras! Rango máximo: ${RANK_NAMES[rank]}.`,
    teamGoal: '🎉 ¡Con eso el canal alcanza la meta común!',
  },

  puzzle: {
    about: { summary: 'El reto actual y tus palabras' },
    heading: (number, closesInMs) => [{ strong: dailyName(number) }, ` · termina en ${duration(closesInMs)}`],
    howToPlay: `${HOW_TO_JOIN} ${WHAT_NOT_TO_DO}`,
    clue: (clue) => `Pista del anfitrión: ${clue}`,
    inLanguage: (language) => `Las palabras de este tablero están en ${LANGUAGE_NAMES[language]}.`,
    spentTiles: 'Las casillas entre paréntesis ya no sirven para las palabras que te faltan.',
    found: (words) => `Encontradas: ${words}`,
    bonus: (words) => `Palabras extra: ${words}`,
    left: (groups) =>
      groups.map(
        ({ words, length }) => `${length} letras: te ${agreeing(words, 'falta', 'faltan')} ${count(words, 'palabra')}`,
      ),
    starts: (letters) =>
      `Las palabras que te faltan empiezan por: ${letters.map(([letter, words]) => `${letter} (${words})`).join(', ')}`,
    allFound: '¡Ya tienes todas las palabras!',
    replaced: (number) => `${dailyName(number)} ya terminó. Aquí tienes el nuevo.`,
    playedIn: (channels) => [
      'Wordtrail se juega en ',
      ...channels.flatMap((channel, index) => [index > 0 ? ', ' : '', { channel }]),
      '.',
    ],
    startHere: ['Para que este canal tenga su propio juego, usa ', commandLine('puzzle'), '.'],
  },

  hint: {
    about: { summary: 'Pide una pista: no resta puntos', show: 'Repetir la pista o pasar a otra palabra' },
    sentences: hintSentences,
    lines(hint) {
      const [first, ...more] = hintSentences(hint);
      return [['💡 Pista: ', { strong: `${hint.letters}…` }, ` ${first}`], ...more.map((sentence) => [sentence])];
    },
    left: (hints) => `Te ${agreeing(hints, 'queda', 'quedan')} ${count(hints, 'pista')}.`,
    leftForAnother: (hints) =>
      `Te ${agreeing(hints, 'queda', 'quedan')} ${count(hints, 'pista')}, pero solo para otra palabra.`,
    noneLeft: (words) =>
      words
        ? `No te quedan pistas. Encuentra ${count(words, 'palabra')} extra más para ganar otra.`
        : 'No te quedan pistas.',
    noMore: ({ letters }) => [
      '💡 No hay más que decir sobre ',
      { strong: `${letters}…` },
      ', así que no gastaste ninguna pista.',
    ],
    offerAnother: ['Para pedir una pista de otra palabra: ', commandLine('hint show:another')],
    noOtherWord: '💡 Ya tienes una pista de cada palabra que te falta, así que no gastaste ninguna más.',
    unlimited: 'Aquí las pistas son ilimitadas.',
    noneToShow: 'No hay ninguna pista que volver a mostrar.',
    allFound: 'Ya tienes todas las palabras: no hacen falta más pistas.',
    deeper: 'Dime más',
    another: 'Otra palabra',
  },

  define: {
    about: { summary: 'Busca una palabra en el diccionario', word: 'La palabra que quieres consultar' },
    blocked: BLOCKED,
    meaning: (word, { base, meaning }) => [{ strong: word }, `${base ? ` (forma de ${base})` : ''}: ${meaning}.`],
    unknown: (word, language) => [
      `Wordtrail no tiene la definición de ${word}. Prueba en el `,
      { label: 'Wikcionario', link: wiktionaryLink(word, language) },
      '.',
    ],
  },

  share: {
    about: { summary: 'Muestra al canal cómo vas, sin revelar palabras' },
    excluded: 'No entras en la clasificación de este canal, así que no puedes compartir aquí.',
    nothingYet: 'Encuentra una palabra en el reto actual y tendrás algo que compartir.',
    heading: (name, number) => [{ strong: nameOf(name) }, ` · ${dailyName(number)}`],
  },
};
