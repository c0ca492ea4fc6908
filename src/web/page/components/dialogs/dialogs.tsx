import type { Today } from '../../../calls.ts';
import { type Question, state } from '../../state.ts';
import { Button } from '../parts/button.tsx';
import { Account } from './account.tsx';
import { closeDialog, Dialog } from './dialog.tsx';
import { Finish } from './finish.tsx';
import { Welcome } from './welcome.tsx';

const DIALOGS = { welcome: Welcome, finish: Finish, account: Account };

export function Dialogs({ today }: { today: Today }) {
  const { dialog } = state;
  if (typeof dialog === 'object') return <Ask question={dialog} />;
  const Content = dialog && DIALOGS[dialog];
  return Content ? <Content today={today} /> : null;
}

/** The first choice is the one that loses nothing. */
function Ask({ question }: { question: Question }) {
  const { heading, text, yes, no, onYes } = question;
  async function agree() {
    await onYes();
    if (state.dialog === question) closeDialog();
  }
  return (
    <Dialog heading={heading} needsAnswer>
      <p>{text}</p>
      <div class="choices">
        <Button label={no} icon="back" look="primary" rests="afterAppearing" onClick={closeDialog} />
        <Button label={yes} icon="check" rests="afterAppearing" onClick={agree} />
      </div>
    </Dialog>
  );
}
