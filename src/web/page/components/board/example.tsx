import { useEffect, useState } from 'preact/hooks';
import { findPath } from '../../../../engine/search/search.ts';
import { prefersReducedMotion } from '../../browser/device.ts';
import { say } from '../../say.ts';
import { SmallBoard } from './small-board.tsx';

const BEAT_MS = 550;
/** How many beats the finished word stays before the animation restarts. */
const BEATS_AT_REST = 4;

/** A small board on which a word traces itself, or stands still. */
export function Example({ isStill = prefersReducedMotion() }: { isStill?: boolean }) {
  const { rows, trace } = say.page.help.exampleBoard;
  const [beat, setBeat] = useState(1);
  useEffect(() => {
    if (isStill) return;
    const timer = setInterval(() => setBeat((last) => (last + 1) % (trace.length + BEATS_AT_REST)), BEAT_MS);
    return () => clearInterval(timer);
  }, [trace]);

  const trail = (findPath(rows, trace) ?? []).slice(0, isStill ? undefined : beat);
  return <SmallBoard rows={rows} word={trace.slice(0, trail.length)} trail={trail} label={say.page.help.example} />;
}
