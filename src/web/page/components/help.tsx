import { useState } from 'preact/hooks';
import type { Today } from '../../calls.ts';
import { say } from '../say.ts';
import { readStored, writeStored } from '../storage.ts';
import { Dialog } from './dialog.tsx';
import { Example } from './example.tsx';

export function Help({ today: { name, view } }: { today: Today }) {
  const { help } = say.page;
  return (
    <div class="help">
      <Rule />
      {view.language !== 'en' && <p class="note">{help.accents[view.language]}</p>}
      {[{ heading: help.scoringHeading, lines: say.help.scoring }, ...help.sections].map(({ heading, lines }) => (
        <section key={heading}>
          <h2>{heading}</h2>
          <ul>
            {lines.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </section>
      ))}
      <p class="note">{help.playingAs(name)}</p>
    </div>
  );
}

/** A dialog that explains the basic rule, the first time that this browser opens a board. */
export function Welcome({ hasTheme }: { hasTheme: boolean }) {
  const [isOpen, setOpen] = useState(() => !readStored('localStorage', 'welcomed'));
  function close() {
    writeStored('localStorage', 'welcomed', true);
    setOpen(false);
  }
  if (!isOpen) return null;
  return (
    <Dialog heading={say.help.heading} closeLabel={say.page.help.start} onClose={close}>
      <Rule />
      <p class="note">
        {say.page.help.orElse} {hasTheme && say.theme.rule}
      </p>
    </Dialog>
  );
}

const Rule = () => (
  <div class="rule">
    <Example />
    <p>{say.page.help.rule}</p>
  </div>
);
