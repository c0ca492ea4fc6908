import type { Report, ReportDay } from '../../../sessions/features/report/rules.ts';
import type { Messages } from '../../index.ts';
import { count, dateOf, shortDateOf } from '../phrases.ts';

const weekLabel = ([first]: ReportDay[]) => (first ? shortDateOf(first.day) : '');

function dayFigures({ hadPuzzle, players, newcomers, reachedGoal }: ReportDay): string {
  if (!hadPuzzle) return '–';
  return `${players}${newcomers > 0 ? ` (${count(newcomers, 'nueva')})` : ''}${reachedGoal ? ' ✓' : ''}`;
}

function cameBack({ of, players }: Report['cameBack']): string {
  if (of === 0) return 'aún es pronto para saberlo';
  return `${Math.round((100 * players) / of)} % (${players} de ${count(of, 'persona')})`;
}

export const report: Messages['report'] = {
  about: { summary: 'Quién ha jugado en las últimas cuatro semanas' },
  heading: ({ firstDay, lastDay }) => [
    { strong: 'Las últimas cuatro semanas' },
    ` · del ${dateOf(firstDay)} al ${dateOf(lastDay)}`,
  ],
  nobody: 'Nadie ha jugado aquí en ese tiempo.',
  summary: (report) => [
    `${count(report.players, 'persona jugó', 'personas jugaron')}: ${count(report.newcomers, 'nueva')} y ${count(report.players - report.newcomers, 'que ya jugaba', 'que ya jugaban')}`,
    `Volvieron a jugar una semana después: ${cameBack(report.cameBack)}`,
    `Metas comunes alcanzadas: ${report.goals} de ${report.puzzles}`,
    `Rondas jugadas: ${report.rounds}`,
  ],
  eachDay: 'Personas por día',
  weekLabel,
  week: (days) => `Desde el ${weekLabel(days)}: ${days.map(dayFigures).join(' · ')}`,
  key: '✓ meta común alcanzada, – sin reto',
  legend: { returning: 'Ya jugaban', newcomers: 'Nuevas', goal: 'Meta común alcanzada' },
  chartAlt:
    'Gráfico de barras con las personas que jugaron cada día, nuevas o no. Las mismas cifras están en el mensaje.',
};
