import type { Stats } from '../../sessions/index.ts';
import type { Messages, PlayMessages } from '../index.ts';
import { count, nameOf, quote } from './phrases.ts';

/** Compares two players. A longest word may be an answer to today's puzzle, so only its length is shown. */
function beside(you: Stats, name: string | null, other: Stats) {
  const line = (label: string, figure: (stats: Stats) => number | string) =>
    `${label} : vous ${figure(you)} · ${nameOf(name)} ${figure(other)}`;
  return [
    { strong: `${nameOf(name)} et vous dans ce canal` },
    line('Défis joués', ({ played }) => played),
    line('Points', ({ points }) => points),
    line('Victoires', ({ wins }) => wins),
    line('Mots-clés trouvés', ({ keystones }) => keystones),
    line('Thèmes élucidés', ({ themes }) => themes),
    line('Meilleur score', ({ bestScore }) => bestScore),
    line('Série', ({ streak, bestStreak }) => `${streak} (record : ${bestStreak})`),
    line('Mot le plus long, en lettres', ({ longest }) => longest.length),
    line('Manches gagnées', ({ roundsWon }) => roundsWon),
  ];
}

/** A player's own stats. The page's bundle includes these. */
export const ownStats: PlayMessages['ownStats'] = {
  none: 'Pas encore de statistiques. Trouvez un mot pour commencer votre série.',
  heading: 'Vos statistiques dans ce canal',
  totals: (played, wins, keystones) =>
    `${count(played, 'défi joué', 'défis joués')} · ${count(wins, 'victoire')} · ${count(keystones, 'mot-clé trouvé', 'mots-clés trouvés')}`,
  feats: (themes, honours) => `${count(themes, 'thème élucidé', 'thèmes élucidés')} · ${count(honours, 'distinction')}`,
  streak: (streak, best) => `Série en cours : ${count(streak, 'défi')} (record : ${best})`,
  best: (points) => `Meilleur score : ${count(points, 'point')}`,
  longest: (word) => `Mot le plus long : ${word}`,
  ranks: (ranks) => `Niveaux atteints : ${ranks}`,
  recent: (sparkline, scores) => `Derniers scores : ${sparkline} ${scores.join(', ')}`,
  roundsWon: (rounds) => `Manches gagnées : ${rounds}`,
};

export const stats: Messages['stats'] = {
  about: { summary: 'Votre série, vos victoires et vos derniers scores', player: 'Une personne à qui vous comparer' },
  beside,
  unknown: (name) =>
    name
      ? `Aucune personne nommée ${quote(name)} n’a joué dans ce canal.`
      : 'Cette personne n’a pas joué dans ce canal.',
  several: (name = '') => `Plusieurs personnes s’appellent ${quote(name)}. Appuyez sur « Comparer » pour choisir.`,
  compare: 'Comparer',
  lastPuzzle: 'Dernier défi',
  shareToday: 'Partager mon score',
};
