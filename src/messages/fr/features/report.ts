import type { Report, ReportDay } from '../../../sessions/features/report/rules.ts';
import type { Messages } from '../../index.ts';
import { count, dateOf, shortDateOf } from '../phrases.ts';

const weekLabel = ([first]: ReportDay[]) => (first ? shortDateOf(first.day) : '');

function dayFigures({ hadPuzzle, players, newcomers, reachedGoal }: ReportDay): string {
  if (!hadPuzzle) return '–';
  return `${players}${newcomers > 0 ? ` (dont ${count(newcomers, 'nouvelle')})` : ''}${reachedGoal ? ' ✓' : ''}`;
}

function cameBack({ of, players }: Report['cameBack']): string {
  if (of === 0) return 'trop tôt pour le dire';
  return `${Math.round((100 * players) / of)} % (${count(players, 'personne')} sur ${of})`;
}

export const report: Messages['report'] = {
  about: { summary: 'La participation des quatre dernières semaines' },
  heading: ({ firstDay, lastDay }) => [
    { strong: 'Les quatre dernières semaines' },
    ` · du ${dateOf(firstDay)} au ${dateOf(lastDay)}`,
  ],
  nobody: 'Personne n’a joué ici pendant cette période.',
  summary: (report) => [
    `${count(report.players, 'personne a', 'personnes ont')} joué, dont ${report.newcomers} pour la première fois et ${count(report.players - report.newcomers, 'qui avait', 'qui avaient')} déjà joué avant`,
    `Personnes revenues jouer une semaine plus tard : ${cameBack(report.cameBack)}`,
    `Objectifs communs atteints : ${report.goals} sur ${report.puzzles}`,
    `Manches jouées : ${report.rounds}`,
  ],
  eachDay: 'Personnes par jour',
  weekLabel,
  week: (days) => `Semaine du ${weekLabel(days)} : ${days.map(dayFigures).join(' · ')}`,
  key: '✓ objectif commun atteint, – pas de défi',
  legend: { returning: 'De retour', newcomers: '1re fois', goal: 'Objectif commun atteint' },
  chartAlt:
    'Diagramme à barres du nombre de personnes par jour, nouvelles ou de retour. Le message donne les mêmes chiffres.',
};
