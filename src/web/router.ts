// What every route of the page's API does: it parses the request, takes the caller's seat, and explains a refusal.

import { setTimeout as sleep } from 'node:timers/promises';
import { type Context, Hono, type MiddlewareHandler } from 'hono';
import * as z from 'zod';
import type { Monitor } from '../chat/monitor.ts';
import { refusalFor, reportFailedCall } from '../chat/refusals.ts';
import { LANGUAGES } from '../engine/words/languages.ts';
import type { Problem } from '../input/problems.ts';
import { type Messages, messagesIn } from '../messages/index.ts';
import { type PageSeat, Refusal, type Seat, type Sessions } from '../sessions/index.ts';
import { limitBody } from './body-limit.ts';
import { type Calls, type Refused, STATUS } from './calls.ts';
import type { Cookies } from './cookies.ts';

type PlayersMethods = 'languageAt' | 'today' | 'view' | 'guess' | 'hint' | 'reveal' | 'openBoard';
type PlayersGroups = 'rounds' | 'practice' | 'results' | 'honours';

export interface WebDependencies {
  /** Only the methods that a player needs: neither a link nor a browser's sign-in gives any of a host's powers. */
  sessions: Pick<Sessions, PlayersMethods | PlayersGroups> & {
    links: Pick<Sessions['links'], 'seat' | 'signIn' | 'signIns' | 'signOut' | 'createFromPage'>;
    teams: Pick<Sessions['teams'], 'choice' | 'join' | 'leaderboard'>;
    suggestions: Pick<Sessions['suggestions'], 'add'>;
  };
  now(): number;
  monitor: Monitor;
}

const LARGEST_BODY = 8 * 1024;
/** How long a call with an id (a turn, or a new practice) may wait to write to the database. */
const TURN_TIMEOUT_MS = 10_000;
const BATCH_WINDOW_MS = 250;
const HEADERS = { 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' };

export const NEVER_ABORTED = new AbortController().signal;

/** A call that changes something has an id, so that it takes effect only once. */
export const callSchema = z.object({ id: z.string().regex(/^[\w-]{8,64}$/) });

export class UnreadableRequest extends Error {
  /** Set when the fault is in the words that the player entered. */
  readonly problem?: Problem;

  constructor(problem?: Problem) {
    super('unreadable');
    this.problem = problem;
  }
}

interface RouteOptions<Input> {
  /** Whether the call counts against the player's rate limit on commands, which chat shares. */
  isCommand?(input: Input): boolean;
  worksWhileOff?: boolean;
}

export const AS_COMMAND = { isCommand: () => true };

export type Router = ReturnType<typeof createRouter>;

export function createRouter({ sessions, now, monitor }: WebDependencies, cookies: Cookies) {
  const routes = new Hono();

  /** Returns the seat's messages or, if the call has no seat, those of the language that the page is showing. */
  async function messagesFor(context: Context, seat?: Seat): Promise<Messages> {
    const pageLanguage = LANGUAGES.find((language) => language === context.req.header('accept-language'));
    return messagesIn(seat?.language ?? pageLanguage ?? (await sessions.languageAt()));
  }

  const explain = async (context: Context, error: unknown, seat?: Seat) =>
    refuse(context, refusalOf(await messagesFor(context, seat), monitor, error));

  const tooLarge = async (context: Context) =>
    refuse(context, { refusal: 'too-large', message: (await messagesFor(context)).refusals.unreadable });
  routes.post('*', limitBody(LARGEST_BODY, tooLarge));
  routes.get('*', batchGets());

  function route<Name extends keyof Calls, Input extends Calls[Name]['ask']>(
    method: 'GET' | 'POST',
    name: Name,
    schema: z.ZodType<Input>,
    handle: (seat: PageSeat, input: Input, context: Context) => Promise<Calls[Name]['answer']>,
    options: RouteOptions<Input> = {},
  ): void {
    routes.on(method, name, async (context) => {
      let seat: PageSeat | undefined;
      try {
        const { data: input } = schema.safeParse(method === 'GET' ? context.req.query() : await jsonOf(context));
        if (!input) throw new UnreadableRequest();
        const callId = 'id' in input ? String(input.id) : '';
        const signal = callId ? AbortSignal.timeout(TURN_TIMEOUT_MS) : NEVER_ABORTED;
        const visit = { callId, signal, at: now(), isPoll: method === 'GET', isCommand: options.isCommand?.(input) };
        seat = await sessions.links.seat({ ...visit, ...cookies.credentialOf(context) }, options);
        return context.json(await handle(seat, input, context), 200, HEADERS);
      } catch (error) {
        return explain(context, error, seat);
      }
    });
  }

  /** Adds a GET route that takes no seat. */
  function seatlessRoute<Name extends keyof Calls>(
    name: Name,
    handle: (context: Context) => Promise<Calls[Name]['answer']>,
  ): void {
    routes.get(name, async (context) => {
      try {
        return context.json(await handle(context), 200, HEADERS);
      } catch (error) {
        return explain(context, error);
      }
    });
  }

  return { routes, route, seatlessRoute };
}

/** Lets one GET through, then holds the GETs of the next 250 ms and releases them together, to share queries. */
function batchGets(): MiddlewareHandler {
  let batchWindow: Promise<void> | undefined;
  return async (_, next) => {
    if (batchWindow) await batchWindow;
    else batchWindow = sleep(BATCH_WINDOW_MS).then(() => (batchWindow = undefined));
    return next();
  };
}

/** Returns undefined if the body is not JSON. */
const jsonOf = (context: Context): Promise<unknown> => context.req.json().catch(() => undefined);

const refuse = (context: Context, refused: Refused) => context.json(refused, STATUS[refused.refusal], HEADERS);

function refusalOf(say: Messages, monitor: Monitor, error: unknown): Refused {
  if (error instanceof UnreadableRequest) {
    return { refusal: 'unreadable', message: error.problem ? say.problem(error.problem) : say.refusals.unreadable };
  }
  reportFailedCall(monitor, 'http', 'page', error);
  return { refusal: error instanceof Refusal ? error.reason.kind : 'failed', message: refusalFor(say, error) };
}
