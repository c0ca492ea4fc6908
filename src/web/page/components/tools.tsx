// The row of buttons under the board. One of them is always the first choice, except while a round is running.
import { sizeLike } from '../../../engine/designer/rules.ts';
import { KINDS } from '../../../rules/kinds.ts';
import type { Today } from '../../calls.ts';
import { rotate, takeHint } from '../actions.ts';
import { hasFinish, hasFoundAll } from '../finish.ts';
import { say } from '../say.ts';
import { update } from '../state.ts';
import { askToReveal, openBoard, practise } from '../switching.ts';
import { Button } from './parts/button.tsx';

export function Tools({ today }: { today: Today }) {
  const { tools } = say.page;
  const { view } = today;
  const { kind, settled } = view;
  const { hints, playedBy, isRace } = KINDS[kind];
  const isShareFirst = kind === 'daily' && hasFinish(view);
  return (
    <div class="tools">
      {hints !== 'none' && <HintOrPractice today={today} look={!isShareFirst && 'primary'} />}
      <Button label={tools.rotate} icon="rotate" onClick={rotate} />
      {playedBy === 'owner' && !settled && (
        <Button label={say.practice.reveal} icon="eye" onClick={() => askToReveal(today)} />
      )}
      {kind === 'daily' ? (
        <Button
          label={tools.share}
          icon="share"
          look={isShareFirst && 'primary'}
          onClick={() => update({ dialog: 'finish' })}
        />
      ) : (
        <Button
          label={say.past.toToday}
          icon="back"
          look={isRace && settled && 'primary'}
          onClick={() => openBoard('daily')}
        />
      )}
    </div>
  );
}

/** The Hint button or, when no word is left to hint, a button that starts a practice. */
function HintOrPractice({ today: { view }, look }: { today: Today; look: 'primary' | false }) {
  const { practice, page } = say;
  if (KINDS[view.kind].playedBy === 'owner' && view.settled) {
    return (
      <Button label={practice.another} icon="new" look={look} onClick={() => practise({ size: sizeLike(view.rows) })} />
    );
  }
  if (hasFoundAll(view)) return <Button label={practice.start} icon="play" look={look} onClick={() => practise()} />;
  return (
    <Button
      label={page.tools.hint(view.hintsLeft)}
      icon="hint"
      rests="afterPress"
      look={look}
      onClick={() => takeHint(view.hint?.isLast ?? false)}
    />
  );
}
