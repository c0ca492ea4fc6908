import { useEffect, useState } from 'preact/hooks';
import { Icon, type IconName } from './icon.tsx';

interface Props {
  label: string;
  icon: IconName;
  /** If this returns a promise, the button shows that it is working, and takes no other press, until it settles. */
  onClick(): unknown;
  /** `primary` is a group's first choice. `bare` shows only the icon, and gives screen readers the label. */
  look?: 'primary' | 'bare' | false;
  disabled?: boolean;
  /** When the button ignores presses for a moment, so that the second tap of a double tap cannot press it. */
  rests?: 'afterAppearing' | 'afterPress';
}

export const DOUBLE_TAP_MS = 500;

export function Button({ label, icon, onClick, look, disabled, rests }: Props) {
  const [isBusy, setBusy] = useState(false);
  const [isResting, setResting] = useState(rests === 'afterAppearing');
  useEffect(() => {
    const timer = isResting ? setTimeout(() => setResting(false), DOUBLE_TAP_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isResting]);

  function press() {
    if (isBusy || isResting) return;
    setResting(rests === 'afterPress');
    const work = onClick();
    if (!(work instanceof Promise)) return;
    setBusy(true);
    void work.finally(() => setBusy(false));
  }
  return (
    <button
      type="button"
      class={`button ${look || ''}`}
      aria-busy={isBusy}
      aria-disabled={isResting || undefined}
      disabled={disabled}
      onClick={press}
    >
      <Icon name={icon} />
      {/* A browser's translation replaces the text's node, so a new label needs a new element. */}
      <span key={label} class={look === 'bare' ? 'unseen' : undefined}>
        {label}
      </span>
    </button>
  );
}
