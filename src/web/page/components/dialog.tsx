import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  heading: string;
  /** The label of the button that closes it. */
  done: string;
  onClose(): void;
  children: ComponentChildren;
}

/** Open for as long as it is drawn. */
export function Dialog({ heading, done, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-label={heading} closedby="any" onClose={onClose}>
      <h2>{heading}</h2>
      {children}
      <button type="button" class="primary" onClick={() => dialog.current?.close()}>
        {done}
      </button>
    </dialog>
  );
}
