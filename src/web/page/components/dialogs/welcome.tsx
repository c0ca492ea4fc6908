import { useEffect } from 'preact/hooks';
import type { Today } from '../../../calls.ts';
import { hasKeyboard } from '../../browser/device.ts';
import { readStored, writeStored } from '../../browser/storage.ts';
import { say } from '../../say.ts';
import { Rule } from '../panel/help.tsx';
import { Button } from '../parts/button.tsx';
import { closeDialog, Dialog } from './dialog.tsx';

export const isWelcomed = (): boolean => readStored('localStorage', 'welcomed') ?? false;

/** Explains the basic rule, the first time that this browser opens a board. */
export function Welcome({ today: { view } }: { today: Today }) {
  const { orElse, start } = say.page.help;
  useEffect(() => {
    const onKeyDown = ({ key }: KeyboardEvent) => key === 'Enter' && closeDialog();
    addEventListener('keydown', onKeyDown);
    return () => {
      removeEventListener('keydown', onKeyDown);
      writeStored('localStorage', 'welcomed', true);
    };
  }, []);
  return (
    <Dialog heading={say.page.help.heading} class="welcome" needsAnswer>
      <Rule />
      <p class="note">
        {orElse[hasKeyboard() ? 'withKeys' : 'byTouch']} {view.theme && say.theme.rule}
      </p>
      <Button label={start} icon="play" look="primary" onClick={closeDialog} />
    </Dialog>
  );
}
