import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  heading: string;
  closeLabel: string;
  onClose(): void;
  children: ComponentChildren;
}

/** A modal dialog that opens as soon as it is rendered. */
export function Dialog({ heading, closeLabel, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-label={heading} closedby="any" onClose={onClose}>
      <h2>{heading}</h2>
      {children}
      <button type="button" class="primary" onClick={() => dialog.current?.close()}>
        {closeLabel}
      </button>
    </dialog>
  );
}
