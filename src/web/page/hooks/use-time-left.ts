import { useEffect, useState } from 'preact/hooks';
import type { Today } from '../../calls.ts';
import { state } from '../state.ts';

const TICK_MS = 250;

/** In milliseconds, by the bot's clock, which is counted on from when it was last heard. */
export function useTimeLeft({ now }: Today, closesAt: number): number {
  const [, setTicks] = useState(0);
  const left = closesAt - now - (performance.now() - state.heardAt);
  const isRunning = left > 0;
  useEffect(() => {
    const timer = isRunning ? setInterval(() => setTicks((ticks) => ticks + 1), TICK_MS) : undefined;
    return () => clearInterval(timer);
  }, [isRunning]);
  return left;
}
