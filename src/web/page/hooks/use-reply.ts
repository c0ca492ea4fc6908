import { useEffect, useState } from 'preact/hooks';
import type { Refused } from '../../calls.ts';
import { isRefused } from '../requests.ts';

/** Calls `request` whenever `inputs` change, and returns the latest successful reply. Refusals are ignored. */
export function useReply<Reply extends object>(request: () => Promise<Reply | Refused> | undefined, inputs: unknown[]) {
  const [latest, setLatest] = useState<Reply>();
  useEffect(() => {
    let isWanted = true;
    void request()?.then((reply) => isWanted && !isRefused(reply) && setLatest(reply));
    return () => {
      isWanted = false;
    };
  }, inputs);
  return latest;
}
