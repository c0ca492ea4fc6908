import { useEffect, useState } from 'preact/hooks';
import { findPath } from '../../../engine/search/search.ts';
import { prefersReducedMotion } from '../motion.ts';
import { say } from '../say.ts';
import { SmallBoard } from './small-board.tsx';

const BEAT_MS = 550;
/** How many beats the finished word stays before the animation restarts. */
const BEATS_AT_REST = 4;

/** A small board on which a word traces itself. */
export function Example() {
  const { rows, trace } = say.help.exampleBoard;
  const isStill = prefersReducedMotion();
  const [beat, setBeat] = useState(1);
  useEffect(() => {
    const timer = setInterval(() => setBeat((last) => (last + 1) % (trace.length + BEATS_AT_REST)), BEAT_MS);
    return () => clearInterval(timer);
  }, [trace]);

  const trail = (findPath(rows, trace) ?? []).slice(0, isStill ? undefined : beat);
  return <SmallBoard rows={rows} word={trace.slice(0, trail.length)} trail={trail} label={say.page.help.example} />;
}
