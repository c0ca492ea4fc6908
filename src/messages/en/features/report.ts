import type { Report, ReportDay } from '../../../sessions/features/report/rules.ts';
import type { Line } from '../../line.ts';
import { count, dateOf, shortDateOf } from '../phrases.ts';

const weekLabel = ([first]: ReportDay[]) => (first ? shortDateOf(first.day) : '');

function dayFigures({ hadPuzzle, players, newcomers, reachedGoal }: ReportDay): string {
  return hadPuzzle ? `${players}${newcomers > 0 ? ` (${newcomers} new)` : ''}${reachedGoal ? ' ✓' : ''}` : '–';
}

function cameBack({ of, players }: Report['cameBack']): string {
  if (of === 0) return 'too soon to say';
  return `${Math.round((100 * players) / of)}% (${players} of ${of} players)`;
}

export const report = {
  about: { summary: 'Who has played in the last four weeks' },
  heading: ({ firstDay, lastDay }: Report): Line => [
    { strong: 'The last four weeks' },
    ` · ${dateOf(firstDay)} to ${dateOf(lastDay)}`,
  ],
  nobody: 'Nobody has played here in that time.',
  summary: (report: Report) => [
    `${count(report.players, 'player')}: ${report.newcomers} new, and ${report.players - report.newcomers} returning from before`,
    `Came back a week later: ${cameBack(report.cameBack)}`,
    `Team goals reached: ${report.goals} of ${report.puzzles}`,
    `Rounds played: ${report.rounds}`,
  ],
  eachDay: 'Players each day',
  weekLabel,
  week: (days: ReportDay[]) => `From ${weekLabel(days)}: ${days.map(dayFigures).join(' · ')}`,
  key: '✓ team goal reached, – no puzzle',
  legend: { returning: 'Returning', newcomers: 'New', goal: 'Team goal reached' },
  chartAlt: 'A bar chart of the players on each day, new and returning. The message gives the same figures.',
};
