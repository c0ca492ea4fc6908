import { useEffect, useState } from 'preact/hooks';
import type { Refused } from '../../calls.ts';
import { isRefused } from '../requests.ts';

export interface Requested<Reply> {
  /** Undefined until the reply to the current question has arrived. */
  reply?: Reply;
  /** The last reply to arrive, which may be to an earlier question. */
  latest?: Reply;
  /** Why there is no reply. */
  failure?: string;
  retry(): void;
}

/**
 * Calls `request` whenever `question` changes. A change in `refreshOn` calls it too, but quietly: the reply that is
 * shown stays until a newer one arrives.
 */
export function useReply<Reply extends object>(
  request: () => Promise<Reply | Refused> | undefined,
  question: unknown,
  refreshOn: unknown[] = [],
): Requested<Reply> {
  const asked = JSON.stringify(question);
  const [last, setLast] = useState<{ asked: string; reply: Reply }>();
  const [failed, setFailed] = useState<{ asked: string; message: string }>();
  const [tries, setTries] = useState(0);
  useEffect(() => {
    let isWanted = true;
    void request()?.then((reply) => {
      if (!isWanted) return;
      setFailed(isRefused(reply) ? { asked, message: reply.message } : undefined);
      if (!isRefused(reply)) setLast({ asked, reply });
    });
    return () => {
      isWanted = false;
    };
  }, [asked, tries, ...refreshOn]);

  return {
    reply: last && last.asked === asked ? last.reply : undefined,
    latest: last?.reply,
    failure: failed && failed.asked === asked ? failed.message : undefined,
    retry() {
      setFailed(undefined);
      setTries(tries + 1);
    },
  };
}
