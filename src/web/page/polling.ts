import { KINDS } from '../../rules/kinds.ts';
import { POLL_MS } from '../calls.ts';
import { state } from './state.ts';
import { refresh } from './today.ts';
import { sendWaiting } from './unsent-words.ts';

const RETRY_MS = 3000;
const IN_ROUND_MS = 3000;
const SOONEST_MS = 500;

let timer: number | undefined;

/** For as long as the tab is in view. */
export function startPolling(): void {
  document.addEventListener('visibilitychange', poll);
  addEventListener('online', poll);
  void poll();
}

async function poll(): Promise<void> {
  if (document.hidden || state.connection === 'dead-link') return;
  await sendWaiting();
  await refresh();
  pollLater();
}

export function pollLater(): void {
  clearTimeout(timer);
  timer = window.setTimeout(poll, nextWait());
}

function nextWait(): number {
  const { today, connection, heldBy } = state;
  if (!today || heldBy || connection === 'down') return RETRY_MS;
  const { kind, closesAt, settled } = today.view;
  if (KINDS[kind].isRace && !settled) return IN_ROUND_MS;
  return kind === 'daily' ? Math.max(SOONEST_MS, Math.min(POLL_MS, closesAt - today.now)) : POLL_MS;
}
