// The card that celebrates a solved theme or a finished board. Before either, it is the preview of a share.

import { useState } from 'preact/hooks';
import { shareLines } from '../../../../chat/views/share.ts';
import { sizeLike } from '../../../../engine/designer/rules.ts';
import { clock } from '../../../../messages/neutral.ts';
import { shapeOf } from '../../../../rules/shape.ts';
import type { PlayerView } from '../../../../rules/views.ts';
import type { Today } from '../../../calls.ts';
import { hasFinish, hasFoundAll } from '../../finish.ts';
import { useTimeLeft } from '../../hooks/use-time-left.ts';
import { say, textOf } from '../../say.ts';
import { openBoard, practise } from '../../switching.ts';
import { Confetti } from '../board/confetti.tsx';
import { Button } from '../parts/button.tsx';
import { CopyButton } from '../parts/copy-button.tsx';
import { FigureList } from '../parts/figure-list.tsx';
import { TeamGoal } from '../parts/team-goal.tsx';
import { closeDialog, Dialog } from './dialog.tsx';

const HOUR = 3_600_000;

export function Finish({ today }: { today: Today }) {
  const { view } = today;
  const { theme, language, kind, missingLengths } = view;
  const { finish } = say.page;
  const heading = hasFoundAll(view) ? finish.foundAll : theme?.isSolved ? finish.solved : finish.soFar;
  const canPlayOn = hasFinish(view) && !hasFoundAll(view) && !view.settled;
  return (
    <Dialog heading={heading} class={hasFinish(view) ? 'finish celebrating' : 'finish'}>
      {hasFinish(view) && <Confetti />}
      {theme?.isSolved && (
        <p class="riddle-answer" lang={theme.link ? language : undefined}>
          {say.theme.title(theme.title)} {theme.link && <strong>{theme.link}</strong>}
        </p>
      )}
      <SharePicture today={today} />
      <Figures today={today} />
      <TeamGoal view={view} isBrief />
      <div class="actions">
        {kind === 'daily' ? <Share today={today} /> : <AfterPractice view={view} />}
        {canPlayOn && <Button label={finish.playOn(missingLengths.length)} icon="play" onClick={closeDialog} />}
      </div>
    </Dialog>
  );
}

/** Shows what a share holds: the board without letters, shaded by the player's words. */
function SharePicture({ today: { view, name } }: { today: Today }) {
  const lines = shareLines(say, name, view).map(textOf);
  return (
    <div class="share">
      {view.kind === 'daily' && (
        <p>
          <bdi>{lines[0]}</bdi>
        </p>
      )}
      <div class="shape" role="img" aria-label={say.page.finish.shape} style={{ '--columns': view.rows[0]?.length }}>
        {shapeOf(view.rows, view.inOrderFound)
          .flat()
          .map((shade, index) => (
            <i key={index} data-shade={shade} />
          ))}
      </div>
      <p>{lines.at(-1)}</p>
    </div>
  );
}

function Figures({ today }: { today: Today }) {
  const { kind, points, streak, closesAt } = today.view;
  const { finish, stats } = say.page;
  const left = Math.ceil(Math.max(0, useTimeLeft(today, closesAt)) / 1000) * 1000;
  const countdown = `${Math.floor(left / HOUR)}:${clock(left % HOUR).padStart(5, '0')}`;
  if (kind !== 'daily') return null;
  return (
    <FigureList
      figures={[
        [stats.points, points],
        [stats.streak, streak],
        [finish.nextPuzzle, countdown],
      ]}
    />
  );
}

function Share({ today: { view, name } }: { today: Today }) {
  const { tools, finish } = say.page;
  const text = shareLines(say, name, view).map(textOf).join('\n');
  const [hasShareSheet, setHasShareSheet] = useState('share' in navigator);
  if (view.unranked === 'excluded') return <p class="note">{say.share.excluded}</p>;
  if (view.points === 0) return <p class="note">{say.share.nothingYet}</p>;

  function onFailure(error: Error) {
    // An AbortError means that the player closed the share sheet.
    if (error.name !== 'AbortError') setHasShareSheet(false);
  }
  return (
    <>
      {hasShareSheet && (
        <Button
          label={tools.share}
          icon="share"
          look="primary"
          onClick={() => void navigator.share({ text }).catch(onFailure)}
        />
      )}
      <CopyButton text={text} label={hasShareSheet ? tools.copy : finish.copyToShare} isPrimary={!hasShareSheet} />
    </>
  );
}

const AfterPractice = ({ view }: { view: PlayerView }) => (
  <>
    {view.settled && (
      <Button
        label={say.practice.another}
        icon="new"
        look="primary"
        onClick={() => practise({ size: sizeLike(view.rows) }).then(closeDialog)}
      />
    )}
    <Button label={say.past.toToday} icon="back" onClick={() => openBoard('daily').then(closeDialog)} />
  </>
);
