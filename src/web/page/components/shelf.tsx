// What stands under the board: the current hint, a tip that is shown once, and on a tall phone the latest finds.
import { useLayoutEffect, useState } from 'preact/hooks';
import { spelledIn } from '../../../chat/views/lines.ts';
import type { Hint } from '../../../rules/hints.ts';
import type { PlayerView } from '../../../rules/views.ts';
import type { Today } from '../../calls.ts';
import { openTab, takeHint } from '../actions.ts';
import { wideScreen } from '../browser/device.ts';
import { readStored, writeStored } from '../browser/storage.ts';
import { say } from '../say.ts';
import { state } from '../state.ts';
import { markOf } from '../theme-words.ts';
import { rotated } from '../tracing/cells.ts';
import { Button } from './parts/button.tsx';
import { Icon } from './parts/icon.tsx';
import { TeamGoal } from './parts/team-goal.tsx';
import { isOfferedTeams } from './scores/teams.tsx';

const LATEST_FINDS = 6;

export function Shelf({ today }: { today: Today }) {
  const { view } = today;
  return (
    <div class="shelf">
      <div aria-live="polite">{view.hint && <CurrentHint view={view} hint={view.hint} />}</div>
      <div aria-live="polite">
        <Tip today={today} />
      </div>
      <div class="spare">
        <Glance view={view} />
      </div>
    </div>
  );
}

function CurrentHint({ view: { hintsLeft, missingLengths, rows, language }, hint }: { view: PlayerView; hint: Hint }) {
  const { toScreen } = rotated(rows, state.rotations);
  const more = hint.more && 'end' in hint.more ? { end: toScreen(hint.more.end) } : hint.more;
  const [where, clue] = say.hint.sentences({ ...hint, start: toScreen(hint.start), more });
  return (
    <div class="strip hint">
      <p key={`${where} ${clue}`}>
        <strong class={hint.isOnTheme ? 'on-theme' : undefined} lang={language} translate={false}>
          {hint.letters.padEnd(hint.length, '•')}
        </strong>{' '}
        {/* The board marks where the word starts, so a clue takes that sentence's room. */}
        <span class={clue && 'unseen'}>{where}</span> {clue}
      </p>
      {hintsLeft !== 0 && missingLengths.length > 1 && !hint.isLast && (
        <Button label={say.hint.another} icon="forward" rests="afterPress" onClick={() => takeHint(true)} />
      )}
    </div>
  );
}

type TipName = 'spent' | 'starts' | 'teams';

const readTipsSeen = () => readStored<TipName[]>('localStorage', 'tips') ?? [];

/** Explains one thing that has just appeared, until it is dismissed or a newer tip replaces it. No tip is shown twice. */
function Tip({ today }: { today: Today }) {
  const { spent, starts, hint } = today.view;
  const [over, setOver] = useState(readTipsSeen);
  const end = (name: TipName) => setOver((names) => [...names, name]);
  // A wide screen already shows the teams, at the top of the Words tab.
  const isDue = { starts, spent: spent.length > 0, teams: isOfferedTeams(today) && !wideScreen.matches };
  // A phone has room for only one strip, so a tip waits while there is a hint.
  const tip = (['starts', 'spent', 'teams'] as const).find((name) => !hint && isDue[name] && !over.includes(name));
  useLayoutEffect(() => {
    if (!tip) return;
    writeStored('localStorage', 'tips', [...readTipsSeen(), tip]);
    return () => end(tip);
  }, [tip]);
  if (!tip) return null;
  const { tips } = say.page;
  return (
    <div key={tip} class="strip tip">
      {tip === 'teams' ? <Icon name="info" /> : <span class={`sample of-${tip}`} aria-hidden="true" />}
      <p>{tip === 'teams' ? say.teams.offer : tips[tip]}</p>
      {tip === 'teams' && <Button label={tips.pickTeam} icon="forward" onClick={() => openTab('words')} />}
      <Button label={tips.dismiss} icon="close" look="bare" onClick={() => end(tip)} />
    </div>
  );
}

/** Screen readers skip this, because the Words tab has the same facts. */
const Glance = ({ view }: { view: PlayerView }) => (
  <div class="glance" aria-hidden="true">
    <p class="latest" lang={view.language} translate={false}>
      {view.inOrderFound
        .slice(-LATEST_FINDS)
        .reverse()
        .map((word) => (
          <span key={word} class={markOf(view, word)} data-word={word}>
            {spelledIn(view, word)}
          </span>
        ))}
    </p>
    <TeamGoal view={view} isBrief />
  </div>
);
