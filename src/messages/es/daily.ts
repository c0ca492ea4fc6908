import { IDLE_LIMIT } from '../../rules/channel.ts';
import type { Winner } from '../../rules/post-view.ts';
import { hasReachedGoal } from '../../rules/team-goal.ts';
import type { Messages } from '../index.ts';
import {
  agreeing,
  allOf,
  count,
  dailyName,
  dateOf,
  findersNeeded,
  listOf,
  nameOf,
  namesAndMore,
  ordinal,
} from './phrases.ts';

function won(winners: Winner[]): string {
  const [{ points, tieBreak } = { points: 0 }] = winners;
  const names = winners.map(({ name }) => nameOf(name));
  const decider = tieBreak ? ` y más ${tieBreak.themes === undefined ? 'victorias' : 'temas resueltos'}` : '';
  return `${agreeing(names.length, 'ganó', 'ganaron')} ${listOf(names, 3)}, con ${count(points, 'punto')}${decider}.`;
}

export const daily: Messages['daily'] = {
  title: dailyName,
  heading: (number, day) => [{ strong: dailyName(number) }, ` · ${dateOf(day)}`],
  shortRule: 'Forma palabras en horizontal y en vertical. Las reglas están en «Ayuda».',
  boardAlt: (rows) => `El tablero. ${rows.map((row, index) => `Fila ${index + 1}: ${[...row].join(' ')}.`).join(' ')}`,
  /** The post of a puzzle that nobody played is not edited when it closes, so its wording must stay true. */
  status: (targets, players, time, hasClosed) =>
    hasClosed
      ? [`${count(targets, 'palabra')} · ${count(players, 'jugó', 'jugaron')} · terminó: `, { time }]
      : [`${count(targets, 'palabra')}${players > 0 ? ` · ${players} jugando` : ''} · cierre: `, { time }],
  teamGoal(meter, team) {
    const tally = hasReachedGoal(team)
      ? `alcanzada, con ${count(team.covered, 'palabra')}`
      : `${team.covered} de ${count(team.goal, 'palabra')}`;
    return `Meta común: ${meter} ${tally}${findersNeeded(team)}`;
  },
  hostsKeystone: (length) => `🗝️ El anfitrión eligió la palabra clave: ${length} letras.`,
  keystoneFoundBy: (finders) => `🗝️ Palabra clave hallada por ${listOf(finders.map(nameOf), 3)}`,
  results: (number) => `Resultados de ${dailyName(number)}`,
  step: (step) => `${ordinal(step.place)} ${namesAndMore(step)} · ${count(step.points, 'punto')}`,
  others: (others) =>
    `También ${agreeing(others.names.length + others.more, 'jugó', 'jugaron')} ${namesAndMore(others)}`,
  unfound: (words) => `Nadie encontró: ${allOf(words)}`,
  weekWon: (winners) => `👑 La semana pasada ${won(winners)}`,
  monthWon: (winners) => `🏅 El mes pasado ${won(winners)}`,
  trailCaption: (keystone) => `Reto anterior: ${keystone}`,
  trailAlt: (number, keystone) => `El tablero de ${dailyName(number)}, con el camino de su palabra clave, ${keystone}.`,
  goalReached: (number, team) => [
    '🎉 ',
    { strong: '¡Meta común alcanzada!' },
    ` El canal ya tiene ${team.covered} de las ${team.targets} palabras de ${dailyName(number)}${findersNeeded(team)}.`,
  ],
  farewell: `Nadie jugó los últimos ${IDLE_LIMIT} retos, así que la publicación diaria se detiene. Volverá cuando alguien juegue.`,
};
