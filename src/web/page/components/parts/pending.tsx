import type { Requested } from '../../hooks/use-reply.ts';
import { say } from '../../say.ts';
import { Button } from './button.tsx';

/** Stands in for a reply that has not arrived: a spinner, or why it failed and a button to try again. */
export function Pending({ request: { reply, failure, retry } }: { request: Requested<object> }) {
  if (reply) return null;
  if (!failure) return <Spinner />;
  return (
    <div class="failure">
      <p role="alert">{failure}</p>
      <Button label={say.page.offline.retry} icon="rotate" onClick={retry} />
    </div>
  );
}

/** It appears only after a moment, so that a quick reply causes no flicker. */
export const Spinner = () => <span class="spinner" role="progressbar" aria-label={say.page.offline.working} />;
