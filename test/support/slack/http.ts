// The HTTP side of Slack: reading a request, spoiling it on demand, and recording it.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { type FaultHooks, FaultQueue, parseMultipart, readBytes } from '../loopback.ts';
import type { Conversations } from './conversations.ts';
import type { Interactions } from './interactions.ts';
import type { Args } from './methods.ts';
import { Refusal, refuse, Violation } from './refusal.ts';
import type { Workspaces } from './workspaces.ts';

const JSON_ARGS = ['blocks', 'view', 'metadata', 'files'];

export interface Fault extends FaultHooks {
  /** Spoils only the calls about this channel. */
  channel?: string;
  /** Answers with this HTTP status, and for a 429 with `retryAfter` seconds. */
  status?: number;
  retryAfter?: number;
  /** Answers `{ ok: false, error }`. */
  error?: string;
  /** Answers 200 with this in place of JSON, as a proxy might. */
  page?: string;
  /** Cuts the connection instead of answering. */
  drop?: boolean;
  /** Whether the call takes effect. It does by default, unless there is a `status` or an `error`. */
  applied?: boolean;
  /** Holds the answer back. */
  delayMs?: number;
}

export interface Call {
  at: number;
  /** A Web API method, `upload` or `response_url`. */
  method: string;
  token?: string;
  channel?: string;
  /** Who was given the `response_url`. */
  user?: string;
  args: Record<string, unknown>;
  status: number;
  result: { ok: boolean; error?: string };
  fault?: Fault;
}

interface Request {
  call: Omit<Call, 'at' | 'status' | 'result'>;
  perform(): object | undefined;
}

interface Parts {
  workspaces: Workspaces;
  conversations: Conversations;
  interactions: Interactions;
  violations: string[];
  api(method: string, token: string | undefined, args: Args): object;
}

export class Http {
  readonly calls: Call[] = [];
  readonly faults = new FaultQueue<Fault & { method: string }>();
  readonly #parts: Parts;
  readonly #options: { now: () => number; record: boolean };

  constructor(parts: Parts, options: { now: () => number; record: boolean }) {
    this.#parts = parts;
    this.#options = options;
  }

  async serve(req: IncomingMessage, res: ServerResponse): Promise<void> {
    const at = this.#options.now();
    const [, area = '', name = ''] = (req.url ?? '').split('/');
    const request = await this.#read(req, area, name);
    const { call } = request;
    const fault = this.faults.take(
      ({ method, channel = call.channel }) => method === call.method && channel === call.channel,
    );

    await fault?.before?.();
    const result = this.#result(request, fault);
    // Only the Web API refuses with a 200; the 404 elsewhere is assumed.
    const status = fault?.status ?? (result.ok || area === 'api' ? 200 : 404);
    const reply = JSON.stringify(result);
    if (this.#options.record) this.calls.push({ ...call, at, status, result: JSON.parse(reply), fault });
    await fault?.after?.();
    if (fault?.delayMs) await sleep(fault.delayMs);
    if (fault?.drop) {
      res.destroy();
      return;
    }

    const scopes = this.#parts.workspaces.installation(call.token)?.scopes;
    if (scopes) res.setHeader('x-oauth-scopes', scopes.join());
    if (status === 429) res.setHeader('retry-after', fault?.retryAfter ?? 1);
    res.writeHead(status, { 'content-type': 'application/json' }).end(fault?.page ?? reply);
  }

  #result(request: Request, { status, error, applied }: Fault = {}): Call['result'] {
    const injected = error ?? (status ? (status === 429 ? 'ratelimited' : 'service_unavailable') : undefined);
    const result = (applied ?? !injected) ? this.#perform(request) : { ok: false };
    return injected ? { ok: false, error: injected } : result;
  }

  #perform({ call, perform }: Request): Call['result'] {
    try {
      return { ok: true, ...perform() };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error instanceof Violation) this.#parts.violations.push(`${call.method}: ${error.message}`);
      return error.reply;
    }
  }

  async #read(req: IncomingMessage, area: string, name: string): Promise<Request> {
    const { conversations, interactions, api } = this.#parts;
    const bytes = await readBytes(req);
    if (area === 'respond') {
      const args = JSON.parse(String(bytes));
      const origin = interactions.originOf(name);
      const call = { method: 'response_url', channel: origin?.channel.id, user: origin?.user, args };
      return { call, perform: () => void interactions.respond(name, args) };
    }
    if (area === 'upload') {
      const part = (await parseMultipart(req, bytes))?.get('body');
      const content = part instanceof Blob ? Buffer.from(await part.arrayBuffer()) : bytes;
      const perform = () => {
        const file = conversations.files.get(name) ?? refuse('file_not_found');
        file.bytes = this.#options.record ? content : Buffer.alloc(0);
        return undefined;
      };
      return { call: { method: 'upload', args: { file: name, length: content.length } }, perform };
    }
    const fields = [...new URLSearchParams(String(bytes))];
    const args: Args = Object.fromEntries(
      fields.map(([key, text]) => [key, JSON_ARGS.includes(key) ? JSON.parse(text) : text]),
    );
    const token = args.token ?? req.headers.authorization?.replace('Bearer ', '');
    return { call: { method: name, token, channel: args.channel, args }, perform: () => api(name, token, args) };
  }
}
