import { KINDS } from '../../rules/kinds.ts';
import { POLL_MS } from '../calls.ts';
import { state } from './state.ts';
import { refresh } from './today.ts';
import { sendUnsent } from './unsent-words.ts';

const RETRY_MS = 3000;
const ROUND_POLL_MS = 3000;
const SHORTEST_WAIT_MS = 500;

let timer: number | undefined;

/** Polls the server whenever the tab is visible. */
export function startPolling(): void {
  document.addEventListener('visibilitychange', poll);
  addEventListener('online', poll);
  void poll();
}

async function poll(): Promise<void> {
  if (document.hidden || state.connection === 'dead-link') return;
  await sendUnsent();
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
  if (KINDS[kind].isRace && !settled) return ROUND_POLL_MS;
  return kind === 'daily' ? Math.max(SHORTEST_WAIT_MS, Math.min(POLL_MS, closesAt - today.now)) : POLL_MS;
}
