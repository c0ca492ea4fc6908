import { IDLE_LIMIT } from '../../rules/channel.ts';
import { hasReachedGoal } from '../../rules/team-goal.ts';
import type { Messages } from '../index.ts';
import {
  agreeing,
  allOf,
  count,
  dateOf,
  findersNeeded,
  HOW_TO_JOIN,
  listOf,
  nameOf,
  WHAT_NOT_TO_DO,
} from './phrases.ts';

const won = (names: (string | null)[], points: number) =>
  `${agreeing(names.length, 'ganó', 'ganaron')} ${listOf(names.map(nameOf), 3)}, con ${count(points, 'punto')}.`;

export const daily: Messages['daily'] = {
  title: (number) => `Wordtrail ${number}`,
  heading: (number, day) => [{ strong: `Wordtrail ${number}` }, ` · ${dateOf(day)}`],
  howToPlay: `${HOW_TO_JOIN} ${WHAT_NOT_TO_DO} Pulsa «Escribir» para jugar: solo tú ves tus palabras.`,
  howToPlayWithPage: `${HOW_TO_JOIN} ${WHAT_NOT_TO_DO} Pulsa «Abrir tablero» para trazar tus palabras o «Escribir» para usar el teclado. Solo tú las ves.`,
  shortRule: 'Une casillas en horizontal o en vertical, sin diagonales.',
  playing: (players) =>
    players > 0
      ? `Ya ${agreeing(players, 'juega', 'juegan')} ${count(players, 'persona')}.`
      : 'Aún no ha jugado nadie.',
  boardAlt: (rows) =>
    `El tablero de hoy. ${rows.map((row, index) => `Fila ${index + 1}: ${[...row].join(' ')}.`).join(' ')}`,
  closes: (targets, time) => [`Hay ${count(targets, 'palabra')} por encontrar. Fin del reto: `, { time }, '.'],
  teamGoal(meter, team) {
    const tally = hasReachedGoal(team)
      ? `alcanzada, con ${count(team.covered, 'palabra')}`
      : `${team.covered} de ${count(team.goal, 'palabra')}`;
    return `Meta del equipo: ${meter} ${tally}${findersNeeded(team)}`;
  },
  keystone(isHostsWord, length, finders) {
    const what = isHostsWord ? `elegida por el anfitrión, de ${length} letras` : 'la más larga';
    const who = finders.length > 0 ? `encontrada por ${listOf(finders.map(nameOf), 5)}` : 'aún sin encontrar';
    return `🗝️ Palabra clave (${what}): ${who}`;
  },
  results: (number) => `Resultados de Wordtrail ${number}`,
  unfound: (words) => `Nadie encontró: ${allOf(words)}`,
  weekWon: (names, points) => `👑 La semana pasada ${won(names, points)}`,
  monthWon: (names, points) => `🏅 El mes pasado ${won(names, points)}`,
  trailCaption: (keystone) => `Reto anterior: ${keystone}`,
  trailAlt: (number, keystone) => `El tablero de Wordtrail ${number}, con el camino de su palabra clave, ${keystone}.`,
  goalReached: (number, team) => [
    '🎉 ',
    { strong: '¡Meta alcanzada!' },
    ` El equipo ya tiene ${team.covered} de las ${team.targets} palabras de Wordtrail ${number}${findersNeeded(team)}.`,
  ],
  farewell: `Nadie jugó los últimos ${IDLE_LIMIT} retos, así que la publicación diaria se detiene. Volverá cuando alguien juegue.`,
};
