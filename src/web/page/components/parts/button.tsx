import { useState } from 'preact/hooks';
import { Icon, type IconName } from './icon.tsx';

interface Props {
  label: string;
  icon: IconName;
  /** If this returns a promise, the button shows that it is working, and takes no other press, until it settles. */
  onClick(event: MouseEvent): unknown;
  /** `primary` is a group's first choice. `bare` shows only the icon, and gives screen readers the label. */
  look?: 'primary' | 'bare' | false;
  disabled?: boolean;
}

export function Button({ label, icon, onClick, look, disabled }: Props) {
  const [isBusy, setBusy] = useState(false);
  function press(event: MouseEvent) {
    const work = isBusy ? undefined : onClick(event);
    if (!(work instanceof Promise)) return;
    setBusy(true);
    void work.finally(() => setBusy(false));
  }
  return (
    <button type="button" class={`button ${look || ''}`} aria-busy={isBusy} disabled={disabled} onClick={press}>
      <Icon name={icon} />
      {/* A browser's translation replaces the text's node, so a new label needs a new element. */}
      <span key={label} class={look === 'bare' ? 'unseen' : undefined}>
        {label}
      </span>
    </button>
  );
}
