import type { Stats } from '../../sessions/index.ts';
import type { Messages, PlayMessages } from '../index.ts';
import { allOf, count, nameOf, quote } from './phrases.ts';

/** Compares two players. A longest word may be an answer to today's puzzle, so only its length is shown. */
function beside(you: Stats, name: string | null, other: Stats) {
  const line = (label: string, figure: (stats: Stats) => number | string) =>
    `${label}: tú ${figure(you)} · ${nameOf(name)} ${figure(other)}`;
  return [
    { strong: `${allOf(['Tú', nameOf(name)])} en este canal` },
    line('Retos jugados', ({ played }) => played),
    line('Puntos', ({ points }) => points),
    line('Victorias', ({ wins }) => wins),
    line('Palabras clave encontradas', ({ keystones }) => keystones),
    line('Temas resueltos', ({ themes }) => themes),
    line('Récord personal', ({ bestScore }) => bestScore),
    line('Racha', ({ streak, bestStreak }) => `${streak} (récord: ${bestStreak})`),
    line('Letras de la palabra más larga', ({ longest }) => longest.length),
    line('Rondas ganadas', ({ roundsWon }) => roundsWon),
  ];
}

/** A player's own stats. The page's bundle includes these. */
export const ownStats: PlayMessages['ownStats'] = {
  none: 'Aún no tienes estadísticas. Encuentra una palabra para empezar tu racha.',
  heading: 'Tus estadísticas en este canal',
  totals: (played, wins, keystones) =>
    `${count(played, 'reto jugado', 'retos jugados')} · ${count(wins, 'victoria')} · ${count(keystones, 'palabra clave encontrada', 'palabras clave encontradas')}`,
  feats: (themes, honours) =>
    `${count(themes, 'tema resuelto', 'temas resueltos')} · ${count(honours, 'reconocimiento')}`,
  streak: (streak, best) => `Racha: ${count(streak, 'reto', 'retos seguidos')} (récord: ${best})`,
  best: (points) => `Récord personal: ${count(points, 'punto')}`,
  longest: (word) => `Palabra más larga: ${word}`,
  ranks: (ranks) => `Rangos alcanzados: ${ranks}`,
  recent: (sparkline, scores) => `Últimas puntuaciones: ${sparkline} ${scores.join(', ')}`,
  roundsWon: (rounds) => `Rondas ganadas: ${rounds}`,
};

export const stats: Messages['stats'] = {
  about: { summary: 'Tu racha, tus victorias y tus últimas puntuaciones', player: 'Con quién compararte' },
  beside,
  unknown: (name) =>
    name ? `En este canal no ha jugado nadie que se llame ${quote(name)}.` : 'Esa persona no ha jugado en este canal.',
  several: (name = '') => `Hay más de una persona que se llama ${quote(name)}. Pulsa «Comparar» para elegir.`,
  compare: 'Comparar',
  lastPuzzle: 'Reto anterior',
  shareToday: 'Compartir este reto',
};
