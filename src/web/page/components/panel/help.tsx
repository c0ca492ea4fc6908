import { RANKS } from '../../../../rules/scoring.ts';
import type { Today } from '../../../calls.ts';
import { hasKeyboard } from '../../browser/device.ts';
import { say } from '../../say.ts';
import { Example } from '../board/example.tsx';

export function Help({ today: { view } }: { today: Today }) {
  const { ways, sections, ranks, accents } = say.page.help;
  const waysHere = { heading: ways.heading, lines: [ways.tapping, ...(hasKeyboard() ? ways.withKeys : [])] };
  const ranksHere = {
    heading: ranks.heading,
    lines: [ranks.rule, RANKS.map(([rank, percent]) => ranks.from(say.progress.rank(rank), percent)).join(' · ')],
  };
  return (
    <div class="help">
      <Rule />
      {view.language !== 'en' && <p class="note">{accents[view.language]}</p>}
      {[waysHere, ...sections, ranksHere].map(({ heading, lines }) => (
        <section key={heading}>
          <h2>{heading}</h2>
          <ul>
            {lines.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}

export const Rule = () => (
  <div class="rule">
    <Example />
    <p>{say.page.help.rule}</p>
  </div>
);
