// Sentences that chat and the page share. The page's bundle includes this file, so nothing here may need Node.

import type { Cell } from '../../engine/search/grid.ts';
import { SHORTEST_WORD } from '../../engine/words/languages.ts';
import { clip } from '../../input/text.ts';
import type { Hint } from '../../rules/hints.ts';
import type { Period, Standing } from '../../rules/rankings/standings.ts';
import { BONUS_WORDS_PER_HINT, type Rank, SCORING_BONUS_WORDS } from '../../rules/scoring.ts';
import type { Verdict } from '../../rules/verdicts.ts';
import type { PlayMessages } from '../index.ts';
import type { Line } from '../line.ts';
import { wiktionaryLink } from '../neutral.ts';
import { practice } from './features/practice.ts';
import {
  ACCENTS,
  agreeing,
  BLOCKED,
  commandLine,
  count,
  duration,
  EXAMPLE_ROWS,
  HOW_TO_JOIN,
  LANGUAGE_NAMES,
  listOf,
  nameOf,
  quote,
  seasonName,
  tileAt,
  WHAT_NOT_TO_DO,
} from './phrases.ts';
import { roundsAndRecaps } from './rounds-and-recaps.ts';
import { theme } from './theme.ts';

const LONGEST_ECHO = 20;

const PERIODS: Record<Period, string> = {
  today: 'Hoy',
  week: 'Esta semana',
  month: 'Este mes',
  season: 'Temporada',
  all: 'General',
  yesterday: 'Reto anterior',
  'last week': 'Semana pasada',
  'last month': 'Mes pasado',
  'last season': 'Temporada pasada',
};

/** Each rank's name suits a player of any gender. */
const RANKS: Record<Rank, string> = {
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
  const tile = ([row, column]: Cell) => `la ${rows[row]?.[column]} de la fila ${row + 1}`;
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

const standing = ({ place, points, hasStar }: Standing, name: string) =>
  `${place}.º ${name} · ${count(points, 'punto')}${hasStar ? ' ⭐' : ''}`;

export const play: PlayMessages = {
  language: 'es',
  locale: 'es',
  ...roundsAndRecaps,
  practice,
  theme,
  listOf,

  progress: {
    words: (found, targets) => `${found} de ${count(targets, 'palabra')}`,
    points: (points) => count(points, 'punto'),
    rank: (rank) => RANKS[rank],
    towards: (rank, next) => `rango ${RANKS[rank]}, a ${count(next.points, 'punto')} de subir a ${RANKS[next.rank]}`,
    place: (place) => `hoy en el puesto ${place}`,
    unranked: 'sin puesto',
  },

  guess: {
    about: { summary: 'Prueba una o varias palabras', words: 'Escribe una o varias palabras' },
    verdict,
    goStraight: ' Ve en horizontal o en vertical.',
    streak: (puzzles) => `🔥 Racha: ${count(puzzles, 'reto', 'retos seguidos')}.`,
    newRank: (rank) => `🥾 ¡Nuevo rango: ${RANKS[rank]}!`,
    topRank: (rank) => `🏆 ¡Ya tienes todas las palabras! Rango máximo: ${RANKS[rank]}.`,
    teamGoal: '🎉 ¡Con eso el equipo llega a la meta!',
  },

  puzzle: {
    about: { summary: 'El tablero de hoy y tus palabras' },
    heading: (number, closesInMs) => [{ strong: `Reto ${number}` }, ` · termina en ${duration(closesInMs)}`],
    howToPlay: `${HOW_TO_JOIN} ${WHAT_NOT_TO_DO}`,
    clue: (clue) => `Pista del anfitrión: ${clue}`,
    inLanguage: (language) => `Las palabras de este tablero están en ${LANGUAGE_NAMES[language]}.`,
    spentTiles: 'Las casillas entre paréntesis ya no sirven para las palabras que te faltan.',
    found: (words) => `Encontradas: ${words}`,
    bonus: (words) => `Palabras extra: ${words}`,
    left(groups) {
      const parts = groups.map(
        ({ words, length }, index) => `${index === 0 ? count(words, 'palabra') : words} de ${length} letras`,
      );
      return `Por encontrar: ${parts.join(', ')}`;
    },
    starts: (letters) =>
      `Las palabras que te faltan empiezan por: ${letters.map(([letter, words]) => `${letter} (${words})`).join(', ')}`,
    allFound: '¡Ya tienes todas las palabras!',
    replaced: (number) => `El reto ${number} ya terminó. Aquí tienes el nuevo.`,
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
    unlimited: 'Aquí las pistas son ilimitadas.',
    noneToShow: 'No hay ninguna pista que volver a mostrar.',
    allFound: 'Ya tienes todas las palabras: no hacen falta más pistas.',
    deeper: 'Dime más',
    another: 'Otra palabra',
  },

  leaderboard: {
    about: {
      summary: 'Quién va ganando hoy, esta semana, este mes o en la clasificación general',
      period: 'El periodo (hoy si no eliges)',
      to: 'Quién verá la clasificación',
    },
    periods: PERIODS,
    seasonName,
    heading: (period, players, season) => [
      { strong: `Clasificación · ${season ? seasonName(season) : PERIODS[period]}` },
      players > 0 ? ` · ${count(players, 'participante')}` : '',
    ],
    standing: (one) => standing(one, nameOf(one.name)),
    yourStanding: (one) => standing(one, `${nameOf(one.name)} (tú)`),
    star: '⭐ no usó pistas',
    finishers: (players) =>
      `🏆 ${count(players, 'persona encontró', 'personas encontraron')} todas las palabras. A la cabeza:`,
    nobodyScored: 'Nadie sumó puntos.',
    tied: (players, points) => `y ${players} más con ${count(points, 'punto')}`,
    join: 'Encuentra una palabra para aparecer aquí.',
    empty: 'Nadie tiene puntos todavía. Encuentra una palabra y toma la delantera.',
    unranked: {
      excluded: 'No entras en la clasificación de este canal.',
      setter: 'Tú creaste el reto de hoy, así que no entras en su clasificación.',
    },
    postIt: 'Publicar',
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
    nothingYet: 'Encuentra una palabra en el reto de hoy y tendrás algo que compartir.',
    heading: (name, number, rank) => [{ strong: nameOf(name) }, ` · Wordtrail ${number} · ${RANKS[rank]}`],
    keystone: '🗝️ palabra clave encontrada',
    theme: '🧩 tema resuelto',
    streak: (puzzles) => `🔥 racha de ${count(puzzles, 'reto')}`,
  },

  help: {
    about: { summary: 'Las reglas y los comandos', topic: 'Más comandos, anfitriones o privacidad' },
    heading: 'Cómo se juega',
    rules: [HOW_TO_JOIN, WHAT_NOT_TO_DO, ACCENTS],
    scoring: [
      'Las palabras por encontrar son de uso común y tienen 4 letras o más, sin plurales ni verbos conjugados. Las de 4 letras dan 2 puntos, y cada letra adicional suma 1 más.',
      'El título sugiere un tema. Las palabras del tema valen el doble, igual que la palabra clave (la más larga del reto).',
      `Cualquier otra palabra válida, incluidas las de 3 letras, es una palabra extra. Las ${SCORING_BONUS_WORDS} primeras dan 1 punto cada una, y por cada ${BONUS_WORDS_PER_HINT} palabras extra ganas una pista.`,
      'Solo tú ves tus intentos, y fallar no resta puntos. Una palabra te da puntos aunque otra persona ya la haya encontrado.',
    ],
    exampleBoard: { rows: EXAMPLE_ROWS, trace: 'MESA' },
    example:
      'Aquí MESA vale 2 puntos: desde la M, ve a la derecha, abajo y a la izquierda. PELO no vale, porque necesita una diagonal.',
    commands: 'Comandos',
    more: 'Más comandos',
    forHosts: 'Para anfitriones',
  },
};
