// The page's calls. Each reads its request, takes the link's seat, and passes on what the session manager answers.

import { setTimeout as sleep } from 'node:timers/promises';
import { type Context, Hono, type MiddlewareHandler } from 'hono';
import * as z from 'zod';
import type { Monitor } from '../chat/monitor.ts';
import { reportNotDone, whyNotDone } from '../chat/refusals.ts';
import { define } from '../engine/words/definitions.ts';
import { LANGUAGES, toTiles } from '../engine/words/languages.ts';
import type { Problem } from '../input/problems.ts';
import { readGuess, readWord } from '../input/words.ts';
import { type Messages, messagesIn } from '../messages/index.ts';
import { PERIODS } from '../rules/standings.ts';
import { openedBy, Refusal, runningRound, type Seat, type Sessions } from '../sessions/index.ts';
import { limitBody } from './body-limit.ts';
import { type Calls, type Refused, STATUS, type Today, type WhichBoard } from './calls.ts';

type LinkGroups = 'links' | 'rounds' | 'practice' | 'results';

export interface WebDependencies {
  /** A personal link gives none of a host's powers. */
  sessions: Pick<Sessions, 'languageAt' | 'today' | 'view' | 'guess' | 'hint' | 'reveal' | 'openBoard' | LinkGroups>;
  now(): number;
  monitor: Monitor;
}

const LARGEST_BODY = 8 * 1024;
/** How long a move may wait for its turn to write. */
const PATIENCE_MS = 10_000;
const GATHERING_MS = 250;
const NEVER = new AbortController().signal;
const HEADERS = { 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' };

const nothing = z.object({});
const move = z.object({ id: z.string().regex(/^[\w-]{8,64}$/), puzzleId: z.int().positive() });
const guess = move.extend({ words: z.string() });
const hint = move.extend({ wantsAnother: z.boolean() });
const standings = z.object({ period: z.enum(PERIODS) });
const inQuery = z.coerce.number().pipe(z.int().positive());
const today = z.object({ board: z.literal('daily').or(inQuery).optional() });
const past = z.object({ number: inQuery.optional() });
const open = z.object({ board: z.literal('daily').or(move.shape.puzzleId) });
const practice = z.object({ id: move.shape.id, puzzle: z.int().optional(), size: z.literal([4, 5, 6]).optional() });
const meaning = z.object({ word: z.string(), language: z.enum(LANGUAGES) });

/** A request that cannot be read. */
class Unreadable extends Error {
  /** Where it is the player's own words that are at fault. */
  readonly problem?: Problem;

  constructor(problem?: Problem) {
    super('unreadable');
    this.problem = problem;
  }
}

export function apiRoutes(deps: WebDependencies) {
  const { sessions, now, monitor } = deps;
  const routes = new Hono();

  /** Until a call has its seat, it is answered in the language that the page says it is showing. */
  async function messagesFor(context: Context, seat?: Seat): Promise<Messages> {
    const shown = LANGUAGES.find((language) => language === context.req.header('accept-language'));
    return messagesIn(seat?.language ?? shown ?? (await sessions.languageAt()));
  }

  const tooLarge = async (context: Context) =>
    refuse(context, { refusal: 'too-large', message: (await messagesFor(context)).refusals.unreadable });
  routes.post('*', limitBody(LARGEST_BODY, tooLarge));
  routes.get('*', gathering());

  function route<Name extends keyof Calls, Ask extends Calls[Name]['ask']>(
    method: 'GET' | 'POST',
    name: Name,
    shape: z.ZodType<Ask>,
    answer: (seat: Seat, ask: Ask) => Promise<Calls[Name]['answer']>,
    isCommand: (ask: Ask) => boolean = () => false,
  ): void {
    routes.on(method, name, async (context) => {
      let seat: Seat | undefined;
      try {
        const { data: ask } = shape.safeParse(method === 'GET' ? context.req.query() : await jsonOf(context));
        if (!ask) throw new Unreadable();
        const token = context.req.header('authorization')?.replace(/^Bearer /, '') ?? '';
        const call =
          'id' in ask
            ? { callId: String(ask.id), signal: AbortSignal.timeout(PATIENCE_MS) }
            : { callId: '', signal: NEVER };
        const visit = { ...call, token, at: now(), isPoll: method === 'GET', isCommand: isCommand(ask) };
        seat = await sessions.links.seat(visit);
        return context.json(await answer(seat, ask), 200, HEADERS);
      } catch (error) {
        return refuse(context, explain(await messagesFor(context, seat), monitor, error));
      }
    });
  }

  /** A route that counts against the limit on commands, which it shares with chat. */
  const command: typeof route = (method, name, shape, answer) => route(method, name, shape, answer, () => true);

  route('GET', 'today', today, (seat, { board }) => todayOf(deps, seat, board ?? openedBy(seat)?.id ?? 'daily'));

  route('GET', 'past', past, async (seat, { number }) => ({
    recap: number ? await sessions.results.recap(seat, number) : undefined,
    practiceId: await sessions.practice.unfinished(seat),
  }));

  route('GET', 'standings', standings, (seat, { period }) => sessions.results.leaderboard(seat, period));

  route('GET', 'keystone', nothing, async (seat) => ({ finders: await sessions.results.keystoneFinders(seat) }));

  async function judge(seat: Seat, { puzzleId, words }: z.infer<typeof guess>) {
    const read = readGuess(words);
    if ('problem' in read) throw new Unreadable(read.problem);
    // Unlike a poll, this restarts posts that have stopped for want of play.
    await sessions.today(seat);
    const guessed = await sessions.guess(seat, puzzleId, read.value);
    for (const { kind } of guessed.verdicts) monitor.judged(kind);
    return guessed;
  }
  // As in chat, a guess that cannot be read has no words to count, and is counted as a command.
  route('POST', 'guess', guess, judge, ({ words }) => 'problem' in readGuess(words));

  command('POST', 'hint', hint, (seat, { puzzleId, wantsAnother }) => sessions.hint(seat, puzzleId, wantsAnother));

  command('POST', 'open', open, async (seat, { board }) => {
    await sessions.openBoard(seat, board === 'daily' ? (await sessions.today(seat)).id : board);
    return todayOf(deps, seat, board);
  });

  command('POST', 'practice', practice, async (seat, { puzzle, size }) => {
    return todayOf(deps, seat, await sessions.practice.start(seat, { puzzle, size }));
  });

  command('POST', 'reveal', move, (seat, { puzzleId }) => sessions.reveal(seat, puzzleId));

  route('POST', 'meaning', meaning, async (_, { word, language }) => {
    const read = readWord(word);
    return ('value' in read && define(toTiles(read.value, language), language)) || {};
  });

  return routes;
}

async function todayOf({ sessions, now }: WebDependencies, seat: Seat, board: WhichBoard): Promise<Today> {
  const daily = await sessions.today(seat);
  const view = await sessions.view(seat, board === 'daily' ? daily.id : board);
  const running = runningRound(seat);
  const roundId = view.kind === 'round' ? view.id : running?.id;
  return {
    puzzleId: view.id,
    language: seat.language,
    view,
    name: seat.name,
    dailyNumber: daily.number,
    round: roundId ? await sessions.rounds.view(seat, roundId) : undefined,
    offered: running && running.id !== view.id ? offerOf(running) : undefined,
    now: now(),
  };
}

/** Only what the offer shows. The seat's own record of a round also has its board. */
const offerOf = ({ id, number, closesAt }: NonNullable<Today['offered']>) => ({ id, number, closesAt });

/** A lone poll goes at once. Those that follow it closely wait and go together, and so share their queries. */
function gathering(): MiddlewareHandler {
  let gathered: Promise<void> | undefined;
  return async (_, next) => {
    if (gathered) await gathered;
    else gathered = sleep(GATHERING_MS).then(() => (gathered = undefined));
    return next();
  };
}

/** Undefined for a body that is not JSON, which the caller refuses. */
const jsonOf = (context: Context): Promise<unknown> => context.req.json().catch(() => undefined);

const refuse = (context: Context, refused: Refused) => context.json(refused, STATUS[refused.refusal], HEADERS);

function explain(say: Messages, monitor: Monitor, error: unknown): Refused {
  if (error instanceof Unreadable) {
    return { refusal: 'unreadable', message: error.problem ? say.problem(error.problem) : say.refusals.unreadable };
  }
  reportNotDone(monitor, 'http', 'page', error);
  return { refusal: error instanceof Refusal ? error.reason.kind : 'failed', message: whyNotDone(say, error) };
}
