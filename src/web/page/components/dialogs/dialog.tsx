import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { say } from '../../say.ts';
import { state, update } from '../../state.ts';
import { Button, DOUBLE_TAP_MS } from '../parts/button.tsx';

interface Props {
  heading: string;
  class?: string;
  /** The dialog has buttons of its own to close it, and a tap outside it does nothing. */
  needsAnswer?: boolean;
  children: ComponentChildren;
}

export const closeDialog = (): void => update({ dialog: undefined });

/** A modal dialog that opens as soon as it is rendered. */
export function Dialog({ heading, needsAnswer, children, class: name }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const [dialog, opener] = [ref.current, document.activeElement];
    dialog?.showModal();
    // The focus starts on no button, so that a key that was meant for the board presses nothing.
    dialog?.focus();
    dialog?.scrollTo(0, 0);
    return () => {
      dialog?.close();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);
  const shown = state.dialog;
  // The second tap of a double tap lands on the backdrop, and must not close the dialog that the first tap opened.
  const [openedAt] = useState(() => performance.now());
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same
    <dialog
      ref={ref}
      class={name}
      tabIndex={-1}
      aria-label={heading}
      onCancel={closeDialog}
      onClose={() => state.dialog === shown && ref.current && closeDialog()}
      onClick={({ target, timeStamp }) =>
        target === ref.current && timeStamp > openedAt + DOUBLE_TAP_MS && !needsAnswer && closeDialog()
      }
    >
      <div class="card">
        <h2>{heading}</h2>
        {children}
        {!needsAnswer && <Button label={say.page.tools.close} icon="close" look="bare" onClick={closeDialog} />}
      </div>
    </dialog>
  );
}
