import { type Picture, text } from '../src/chat/card.ts';
import { command, toYou } from '../src/chat/command.ts';
import type { Messages } from '../src/messages/index.ts';
import { drawChart } from '../src/picture/chart.ts';
import type { Report } from '../src/sessions/features/report/rules.ts';

export const report = command({
  name: 'report',
  about: (say) => say.report.about,
  options: {},
  hosts: true,
  slow: true,

  async run({ sessions, seat, say }) {
    const figures = await sessions.report.read(seat);
    const heading = say.report.heading(figures);
    if (figures.players + figures.rounds === 0) return toYou(text(heading, say.report.nobody));
    return toYou(
      text(heading, ...say.report.summary(figures)),
      chartOf(say, figures),
      text({ strong: say.report.eachDay }, ...figures.weeks.map(say.report.week), say.report.key),
    );
  },
});

function chartOf({ report: say }: Messages, figures: Report): Picture {
  const weeks = figures.weeks.map((days) => ({ label: say.weekLabel(days), days }));
  const draw = () => drawChart({ caption: say.eachDay, legend: say.legend, weeks });
  return { kind: 'picture', name: 'report.png', alt: say.chartAlt, draw };
}
