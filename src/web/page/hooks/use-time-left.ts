import { useEffect, useState } from 'preact/hooks';
import type { Today } from '../../calls.ts';
import { state } from '../state.ts';

const TICK_MS = 250;

/** Counts down to `closesAt` in milliseconds, from the server's last known time plus the time since then. */
export function useTimeLeft({ now }: Today, closesAt: number): number {
  const [, setTicks] = useState(0);
  const left = closesAt - now - (performance.now() - state.receivedAt);
  const isRunning = left > 0;
  useEffect(() => {
    const timer = isRunning ? setInterval(() => setTicks((ticks) => ticks + 1), TICK_MS) : undefined;
    return () => clearInterval(timer);
  }, [isRunning]);
  return left;
}
