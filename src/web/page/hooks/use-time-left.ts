import { useEffect, useState } from 'preact/hooks';
import type { Today } from '../../calls.ts';
import { serverNow } from '../state.ts';

const TICK_MS = 250;

/** Counts down to `closesAt` in milliseconds. It needs no connection. */
export function useTimeLeft(today: Today, closesAt: number): number {
  const [, setTicks] = useState(0);
  const left = closesAt - serverNow(today);
  const isRunning = left > 0;
  useEffect(() => {
    const timer = isRunning ? setInterval(() => setTicks((ticks) => ticks + 1), TICK_MS) : undefined;
    return () => clearInterval(timer);
  }, [isRunning]);
  return left;
}
