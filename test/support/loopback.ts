// What every stand-in needs, whichever platform it plays.
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { type WebSocket, WebSocketServer } from 'ws';
import type { z } from 'zod';

const HOST = '127.0.0.1';

/** An HTTP API and a websocket, on separate ports so that one can be down while the other is up. */
export class Loopback {
  readonly #http: Server;
  readonly #upgrades = createServer();
  readonly #wss = new WebSocketServer({
    server: this.#upgrades,
    verifyClient: (_, answer) => {
      if (this.upgradeStatus) this.refusedUpgrades++;
      answer(!this.upgradeStatus, this.upgradeStatus);
    },
  });
  /** While it is set, a new websocket gets this HTTP error. */
  upgradeStatus?: number;
  refusedUpgrades = 0;
  #ports?: { http: number; ws: number };

  constructor(serve: (req: IncomingMessage, res: ServerResponse) => Promise<void>, connect: (ws: WebSocket) => void) {
    // Idle connections stay open: closing one just as a client reuses it would be a fault that no test asked for.
    this.#http = createServer({ keepAliveTimeout: 0 }, (req, res) => {
      serve(req, res).catch((error) => res.writeHead(400).end(`the stand-in failed: ${error}`));
    });
    this.#wss.on('connection', (socket) => connect(socket.on('error', () => socket.terminate())));
  }

  async start(): Promise<void> {
    this.#ports = { http: await listen(this.#http, 0), ws: await listen(this.#upgrades, 0) };
  }

  async stop(): Promise<void> {
    for (const socket of this.#wss.clients) socket.terminate();
    await Promise.all([close(this.#http), close(this.#upgrades)]);
  }

  /** Throws before `start`, because an SDK given no address would dial the real platform. */
  url(scheme: 'http' | 'ws'): string {
    if (!this.#ports) throw new Error('await start() first');
    return `${scheme}://${HOST}:${this.#ports[scheme]}`;
  }

  get sockets(): WebSocket[] {
    return [...this.#wss.clients].filter((socket) => socket.readyState === socket.OPEN);
  }

  async refuseConnections(): Promise<() => Promise<void>> {
    const { port } = this.#http.address() as AddressInfo;
    await close(this.#http);
    await sleep(25); // until clients see their pooled sockets close, they would get a reset instead of a refusal
    return async () => {
      await listen(this.#http, port);
    };
  }
}

async function listen(server: Server, port: number): Promise<number> {
  await once(server.listen(port, HOST), 'listening');
  return (server.address() as AddressInfo).port;
}

function close(server: Server): Promise<unknown> {
  const closed = new Promise((resolve) => server.close(resolve));
  server.closeAllConnections();
  return closed;
}

export async function readBytes(req: IncomingMessage): Promise<Buffer> {
  const chunks: Buffer[] = [];
  req.on('data', (chunk) => chunks.push(chunk));
  await once(req, 'end');
  return Buffer.concat(chunks);
}

export function parseMultipart(req: IncomingMessage, bytes: Buffer): Promise<FormData> | undefined {
  const type = req.headers['content-type'];
  if (!type?.startsWith('multipart/')) return undefined;
  return new Response(bytes, { headers: { 'content-type': type } }).formData();
}

export interface FaultHooks {
  /** How many matching requests to spoil: one unless given. */
  times?: number;
  /** Awaited when the request has arrived and has had no effect yet. */
  before?: () => unknown;
  /** Awaited once the request has had whatever effect it will have, before it is answered. */
  after?: () => unknown;
}

export class FaultQueue<Fault extends FaultHooks> {
  #entries: { fault: Fault; left: number }[] = [];

  add(fault: Fault): void {
    this.#entries.push({ fault, left: fault.times ?? 1 });
  }

  take(matches: (fault: Fault) => boolean): Fault | undefined {
    const entry = this.#entries.find(({ fault, left }) => left > 0 && matches(fault));
    if (entry) entry.left--;
    return entry?.fault;
  }

  clear(): void {
    this.#entries = [];
  }
}

/** Short-lived state, such as tokens. Unless a run is recorded, only the latest entries are kept. */
export function ledger<Value extends object>(record: boolean) {
  return record ? new Map<string, Value>() : new LRUCache<string, Value>({ max: 10_000 });
}

/** Polls until `check` gives something truthy: for work that a bot does after it has answered. */
export async function until<T>(check: () => T, timeoutMs = 30_000): Promise<NonNullable<T>> {
  for (const end = performance.now() + timeoutMs; performance.now() < end; await sleep(2)) {
    const found = check();
    if (found) return found;
  }
  throw new Error(`timed out waiting for ${check}`);
}

export function allDistinct(values: unknown[]): boolean {
  const given = values.filter((value) => value !== undefined);
  return new Set(given).size === given.length;
}

export function describeIssues(error: z.ZodError): string {
  return error.issues.map(({ path, message }) => `${path.join('.') || 'body'}: ${message}`).join('; ');
}
