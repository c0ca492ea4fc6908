import { useState } from 'preact/hooks';
import { shareLines } from '../../../chat/views/lines.ts';
import type { Today } from '../../calls.ts';
import { rotate, takeHint, tell } from '../actions.ts';
import { say, textOf } from '../say.ts';
import { state } from '../state.ts';
import { Dialog } from './dialog.tsx';

export function Tools({ today: { view, name } }: { today: Today }) {
  const { tools } = say.page;
  const [isCopyingByHand, setCopyingByHand] = useState(false);
  const shared = shareLines(say, name, view).map(textOf).join('\n');

  async function share() {
    if (view.points === 0) return tell({ tone: 'plain', text: say.share.nothingYet });
    try {
      await navigator.clipboard.writeText(shared);
      tell({ tone: 'plain', head: tools.copied, text: tools.pasteIt });
    } catch (error) {
      // A page has no clipboard without HTTPS, or in some apps' own browsers.
      console.warn(error);
      setCopyingByHand(true);
    }
  }

  return (
    <div class="tools">
      <button type="button" aria-busy={state.isHinting} onClick={() => takeHint(view.hint?.more !== undefined)}>
        {tools.hint(view.hintsLeft)}
      </button>
      <button type="button" onClick={rotate}>
        {tools.rotate}
      </button>
      <button type="button" onClick={share}>
        {tools.share}
      </button>
      {isCopyingByHand && (
        <Dialog heading={tools.share} done={tools.close} onClose={() => setCopyingByHand(false)}>
          <label>
            {tools.copyIt}
            <textarea readOnly rows={4} value={shared} onFocus={({ currentTarget }) => currentTarget.select()} />
          </label>
        </Dialog>
      )}
    </div>
  );
}
