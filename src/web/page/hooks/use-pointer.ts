import type { TargetedPointerEvent } from 'preact';
import { useRef } from 'preact/hooks';
import { setDraft, state } from '../state.ts';
import { rotated } from '../tracing/cells.ts';
import { startPress } from '../tracing/controls.ts';
import { NO_DRAFT } from '../tracing/draft.ts';
import type { Point } from '../tracing/drag.ts';

type GridEvent = TargetedPointerEvent<HTMLElement>;

/** Returns the event handlers with which the board's grid follows one finger or the mouse. */
export function usePointer(rows: string[]) {
  const finger = useRef<{ id: number; press: ReturnType<typeof startPress> }>(undefined);

  /** Converts a pointer's position to board coordinates. An event's target does not follow the finger. */
  function pointOf({ clientX, clientY }: PointerEvent, grid: Element): Point {
    const onScreen = rotated(rows, state.rotations);
    const box = grid.getBoundingClientRect();
    const row = ((clientY - box.top) / box.height) * onScreen.rows.length - 0.5;
    const column = ((clientX - box.left) / box.width) * (onScreen.rows[0]?.length ?? 0) - 0.5;
    return onScreen.toBoard([row, column]);
  }

  function onPointerEnd(event: GridEvent) {
    if (finger.current?.id !== event.pointerId) return;
    if (event.type === 'pointerup') finger.current.press?.lift();
    else setDraft(NO_DRAFT);
    finger.current = undefined;
  }

  return {
    onPointerDown(event: GridEvent) {
      if (event.button !== 0 || (!event.isPrimary && finger.current?.press?.isDrag())) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      finger.current = { id: event.pointerId, press: startPress(rows, pointOf(event, event.currentTarget)) };
    },
    onPointerMove(event: GridEvent) {
      if (finger.current?.id !== event.pointerId) return;
      // Coalesced events are the points between two frames. Browsers provide them only over HTTPS.
      const points = [...(event.getCoalescedEvents?.() ?? []), event].map((sample) =>
        pointOf(sample, event.currentTarget),
      );
      for (const point of points) finger.current.press?.move(point);
    },
    onPointerUp: onPointerEnd,
    onPointerCancel: onPointerEnd,
    // Chrome takes a quick swipe for a fling even where nothing scrolls, and spends the next tap on stopping the fling.
    onTouchMove: (event: Event) => event.cancelable && event.preventDefault(),
    onContextMenu: (event: Event) => event.preventDefault(),
  };
}
