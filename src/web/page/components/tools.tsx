import { useState } from 'preact/hooks';
import { shareLines } from '../../../chat/views/share.ts';
import { sizeLike } from '../../../engine/designer/rules.ts';
import { KINDS } from '../../../rules/kinds.ts';
import type { Today } from '../../calls.ts';
import { rotate, showNotice, takeHint } from '../actions.ts';
import { say, textOf } from '../say.ts';
import { state } from '../state.ts';
import { openBoard, practise, reveal } from '../switching.ts';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';

export function Tools({ today }: { today: Today }) {
  const { tools } = say.page;
  const { kind, settled } = today.view;
  const { hints, playedBy } = KINDS[kind];
  return (
    <div class="tools">
      {hints !== 'none' && <HintOrPractice today={today} />}
      <Button label={tools.rotate} onClick={rotate} />
      {playedBy === 'owner' && !settled && <Button label={say.practice.reveal} onClick={() => reveal(today)} />}
      {kind === 'daily' && <Share today={today} />}
      {kind !== 'daily' && <Button label={say.past.toToday} onClick={() => openBoard('daily')} />}
    </div>
  );
}

/** The Hint button or, when no word is left to hint, a button that starts a practice. */
function HintOrPractice({ today: { view } }: { today: Today }) {
  if (KINDS[view.kind].playedBy === 'owner' && view.settled) {
    return <Button label={say.practice.another} onClick={() => practise({ size: sizeLike(view.rows) })} />;
  }
  if (view.missingLengths.length === 0) return <Button label={say.practice.start} onClick={() => practise()} />;
  return (
    <button type="button" aria-busy={state.isHinting} onClick={() => takeHint(view.hint?.isLast ?? false)}>
      {say.page.tools.hint(view.hintsLeft)}
    </button>
  );
}

function Share({ today: { view, name } }: { today: Today }) {
  const { tools } = say.page;
  const [isCopyingByHand, setCopyingByHand] = useState(false);
  const shareText = shareLines(say, name, view).map(textOf).join('\n');

  async function share() {
    if (view.unranked === 'excluded') return showNotice({ tone: 'plain', text: say.share.excluded });
    if (view.points === 0) return showNotice({ tone: 'plain', text: say.share.nothingYet });
    try {
      await navigator.clipboard.writeText(shareText);
      showNotice({ tone: 'plain', headline: tools.copied, text: tools.pasteIt });
    } catch (error) {
      // The clipboard is unavailable without HTTPS, and in some apps' built-in browsers.
      console.warn(error);
      setCopyingByHand(true);
    }
  }

  return (
    <>
      <button type="button" class={view.theme?.isSolved ? 'primary' : undefined} onClick={share}>
        {tools.share}
      </button>
      {isCopyingByHand && (
        <Dialog heading={tools.share} closeLabel={tools.close} onClose={() => setCopyingByHand(false)}>
          <label>
            {tools.copyIt}
            <textarea
              readOnly
              rows={shareText.split('\n').length + 1}
              value={shareText}
              onFocus={({ currentTarget }) => currentTarget.select()}
            />
          </label>
        </Dialog>
      )}
    </>
  );
}
