// The HTTP side of the API: reading a request, authorising it, spoiling it on demand, and recording it.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { FaultQueue, parseMultipart, readBytes } from '../loopback.ts';
import { ApiError, fail } from './errors.ts';
import { type Answer, errorAnswer, type Fault, GlobalLimit } from './faults.ts';
import type { Payload, Upload } from './messages.ts';

export interface Call extends Payload {
  at: number;
  method: string;
  path: string;
  query: Record<string, string>;
  /** Absent until the call is answered. */
  status?: number;
  dropped?: Fault['drop'];
  direct?: Fault['direct'];
}

/** A pattern for `METHOD /path`, and a handler that is given its groups. Returning nothing answers 204. */
export type Route = [RegExp, (call: Call, ...groups: string[]) => unknown];

interface Options {
  token: string;
  now: () => number;
  record: boolean;
  globalLimit: number;
  isDirectChannel(id: string): boolean;
}

export class Rest {
  readonly calls: Call[] = [];
  readonly violations: string[] = [];
  readonly faults = new FaultQueue<Fault>();
  readonly globalLimit: GlobalLimit;
  readonly #routes: Route[];
  readonly #options: Options;

  constructor(routes: Route[], options: Options) {
    this.#routes = routes;
    this.#options = options;
    this.globalLimit = new GlobalLimit(options.globalLimit);
  }

  async serve(req: IncomingMessage, res: ServerResponse): Promise<void> {
    const call = await readCall(req, this.#options.now());
    call.direct = this.#directKindOf(call);
    if (this.#options.record) this.calls.push(call);
    const fault = this.faults.take(
      ({ method = call.method, path = /./, direct = call.direct }) =>
        method === call.method && path.test(call.path) && direct === call.direct,
    );
    const perform = () => this.#answer(call, req.headers.authorization);
    const answer = fault ? await spoil(fault, perform) : perform();
    if (answer) {
      const { status, headers, body } = answer;
      call.status = status;
      res
        .writeHead(status, body ? { 'content-type': 'application/json', ...headers } : headers)
        .end(JSON.stringify(body));
      return;
    }
    call.dropped = fault?.drop;
    if (call.dropped === 'reset') req.socket.resetAndDestroy();
    if (call.dropped === 'close') req.socket.destroy();
  }

  #directKindOf({ method, path }: Call): Call['direct'] {
    if (method !== 'POST') return undefined;
    if (path === '/users/@me/channels') return 'open';
    const channel = /^\/channels\/(\d+)\/messages$/.exec(path)?.[1];
    return channel && this.#options.isDirectChannel(channel) ? 'send' : undefined;
  }

  #answer(call: Call, authorization?: string): Answer {
    const request = `${call.method} ${call.path}`;
    try {
      // An interaction's token is its own authority, and is outside the global limit.
      if (!/^\/(interactions|webhooks)\//.test(call.path)) {
        if (authorization !== `Bot ${this.#options.token}`) fail('unauthorized');
        const refusal = this.globalLimit.spend();
        if (refusal) return refusal;
      }
      for (const [pattern, handle] of this.#routes) {
        const match = pattern.exec(request);
        if (!match) continue;
        const body = handle(call, ...match.slice(1));
        return { status: body ? 200 : 204, body };
      }
      return fail('noRoute', `the stand-in has no ${request}`);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.violation) this.violations.push(`${request}: ${error.message}`);
      return { status: error.status, body: { code: error.code, message: error.message } };
    }
  }
}

async function spoil(fault: Fault, perform: () => Answer): Promise<Answer | undefined> {
  if (fault.delayMs) await sleep(fault.delayMs);
  await fault.before?.();
  const answer = fault.applied || !(fault.status || fault.drop) ? perform() : undefined;
  await fault.after?.();
  if (fault.drop) return undefined;
  return fault.status ? errorAnswer(fault.status, fault) : answer;
}

async function readCall(req: IncomingMessage, at: number): Promise<Call> {
  const [path = '', search] = (req.url ?? '').split('?');
  const bytes = await readBytes(req);
  const form = await parseMultipart(req, bytes);
  const files: Upload[] = [];
  for (const [field, file] of form ?? []) {
    const index = /^files\[(\d+)\]$/.exec(field)?.[1];
    if (!index || typeof file === 'string') continue;
    files.push({ index, filename: file.name, type: file.type, bytes: Buffer.from(await file.arrayBuffer()) });
  }
  return {
    at,
    method: req.method ?? 'GET',
    path: decodeURIComponent(path).replace(/^\/api\/v10/, ''),
    query: Object.fromEntries(new URLSearchParams(search)),
    body: JSON.parse(String(form ? (form.get('payload_json') ?? '') : bytes) || '{}'),
    files,
  };
}
