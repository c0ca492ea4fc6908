// Gets a payload to the app, over Socket Mode or signed HTTP, and waits for the acknowledgement.
import { createHmac, randomUUID } from 'node:crypto';
import type { WebSocket } from 'ws';
import { ledger } from '../loopback.ts';
import type { Ephemeral, Message } from './conversations.ts';
import { APP } from './workspaces.ts';

const STALE_SECONDS = 6 * 60;

export interface Sending {
  /** Spoils the request's signature, in HTTP mode. */
  signature?: 'missing' | 'wrong' | 'stale';
}

export interface Ack {
  at: number;
  type: 'slash_commands' | 'interactive' | 'events_api';
  request: Record<string, unknown>;
  ok: boolean;
  /** `not_connected`, `operation_timeout`, `dispatch_failed`, or why the body was refused. */
  error?: string;
  /** In HTTP mode. */
  status?: number;
  /** Set for a late acknowledgement too. */
  ms?: number;
  body: Record<string, unknown>;
  /** The message that a command's acknowledgement put on screen. */
  reply?: Message | Ephemeral;
}

type Outcome = Partial<Pick<Ack, 'error' | 'status' | 'body'>>;

interface Endpoint {
  url: string;
  signingSecret: string;
}

interface Options {
  now: () => number;
  ackMs: number;
  record: boolean;
}

export class Delivery {
  readonly acks: Ack[] = [];
  readonly #pending;
  readonly #sockets: () => WebSocket[];
  readonly #options: Options;
  #endpoint?: Endpoint;
  #turn = 0;

  constructor(sockets: () => WebSocket[], options: Options) {
    this.#sockets = sockets;
    this.#options = options;
    this.#pending = ledger<(outcome: Outcome) => void>(options.record);
  }

  connect(socket: WebSocket): void {
    socket.on('message', (raw) => {
      const { envelope_id, payload }: { envelope_id: string; payload?: Ack['body'] } = JSON.parse(String(raw));
      this.#pending.get(envelope_id)?.({ body: payload ?? {} });
      this.#pending.delete(envelope_id);
    });
    const hello = { type: 'hello', num_connections: this.#sockets().length, connection_info: { app_id: APP.id } };
    socket.send(JSON.stringify(hello));
  }

  useHttp(endpoint: Endpoint): void {
    if (!['127.0.0.1', 'localhost', '[::1]'].includes(new URL(endpoint.url).hostname)) {
      throw new Error(`${endpoint.url} is not a loopback address`);
    }
    this.#endpoint = endpoint;
  }

  /** Resolves after at most `ackMs`. */
  send(type: Ack['type'], request: Ack['request'], sending: Sending, retry = false): Promise<Ack> {
    const { now, ackMs, record } = this.#options;
    const ack: Ack = { at: now(), type, request, ok: false, body: {} };
    if (record) this.acks.push(ack);
    return new Promise((resolve) => {
      const sent = performance.now();
      const timer = setTimeout(() => resolve(Object.assign(ack, { error: 'operation_timeout' })), ackMs);
      const settle = (outcome: Outcome) => {
        clearTimeout(timer);
        const ms = performance.now() - sent; // checked too, because a blocked event loop delays the timer
        const error = ack.error ?? (ms > ackMs ? 'operation_timeout' : outcome.error);
        resolve(Object.assign(ack, outcome, { ms, error, ok: !error }));
      };
      if (!this.#endpoint) this.#overSocket(ack, retry, settle);
      else overHttp(this.#endpoint, ack, sending, retry).then(settle, () => settle({ error: 'not_connected' }));
    });
  }

  #overSocket({ type, request }: Ack, retry: boolean, settle: (outcome: Outcome) => void): void {
    const sockets = this.#sockets();
    const socket = sockets[this.#turn++ % sockets.length];
    if (!socket) {
      settle({ error: 'not_connected' });
      return;
    }
    const envelope = {
      envelope_id: randomUUID(),
      type,
      payload: request,
      accepts_response_payload: type !== 'events_api',
    };
    this.#pending.set(envelope.envelope_id, settle);
    socket.send(JSON.stringify({ ...envelope, ...(retry && { retry_attempt: 1, retry_reason: 'timeout' }) }));
  }
}

async function overHttp(
  { url, signingSecret }: Endpoint,
  ack: Ack,
  { signature }: Sending,
  retry: boolean,
): Promise<Outcome> {
  const body = encode(ack);
  // Real time, because that is what the app's SDK compares it with.
  const timestamp = Math.floor(Date.now() / 1000) - (signature === 'stale' ? STALE_SECONDS : 0);
  const hmac = createHmac('sha256', signature === 'wrong' ? `not ${signingSecret}` : signingSecret);
  const signed = {
    'x-slack-request-timestamp': String(timestamp),
    'x-slack-signature': `v0=${hmac.update(`v0:${timestamp}:${body}`).digest('hex')}`,
  };
  const headers = {
    'content-type': ack.type === 'events_api' ? 'application/json' : 'application/x-www-form-urlencoded',
    ...(signature !== 'missing' && signed),
    ...(retry && { 'x-slack-retry-num': '1', 'x-slack-retry-reason': 'http_timeout' }),
  };
  const response = await fetch(url, { method: 'POST', headers, body, redirect: 'manual' });
  const { status } = response;
  const text = await response.text();
  if (status !== 200) return { status, error: 'dispatch_failed' };
  if (!text) return { status };
  return { status, body: response.headers.get('content-type')?.includes('json') ? JSON.parse(text) : { text } };
}

function encode({ type, request }: Ack): string {
  if (type === 'events_api') return JSON.stringify(request);
  const fields = type === 'interactive' ? { payload: JSON.stringify(request) } : (request as Record<string, string>);
  return String(new URLSearchParams(fields));
}
