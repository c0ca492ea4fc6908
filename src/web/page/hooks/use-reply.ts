import { useEffect, useState } from 'preact/hooks';
import type { Refused } from '../../calls.ts';
import { isRefused } from '../requests.ts';

/** The answer to a question that is asked again whenever any of `causes` changes. The last stays until the next comes. */
export function useAnswer<Answer extends object>(ask: () => Promise<Answer | Refused> | undefined, causes: unknown[]) {
  const [answer, setAnswer] = useState<Answer>();
  useEffect(() => {
    let isWanted = true;
    void ask()?.then((reply) => isWanted && !isRefused(reply) && setAnswer(reply));
    return () => {
      isWanted = false;
    };
  }, causes);
  return answer;
}
