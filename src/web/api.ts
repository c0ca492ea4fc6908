// The page's API. Each route parses its request, takes the link's seat, and returns the session manager's result.

import { setTimeout as sleep } from 'node:timers/promises';
import { type Context, Hono, type MiddlewareHandler } from 'hono';
import * as z from 'zod';
import type { Monitor } from '../chat/monitor.ts';
import { refusalFor, reportFailedCall } from '../chat/refusals.ts';
import { define } from '../engine/words/definitions.ts';
import { LANGUAGES } from '../engine/words/languages.ts';
import type { Problem } from '../input/problems.ts';
import { readGuess, readSpelledWord, readWord } from '../input/words.ts';
import { type Messages, messagesIn } from '../messages/index.ts';
import { MEASURES, PERIODS } from '../rules/rankings/standings.ts';
import { openedBy, Refusal, runningRound, type Seat, type Sessions } from '../sessions/index.ts';
import { limitBody } from './body-limit.ts';
import { type Calls, type Refused, STATUS, type Today, type WhichBoard } from './calls.ts';

type PlayersMethods = 'languageAt' | 'today' | 'view' | 'guess' | 'hint' | 'reveal' | 'openBoard';
type PlayersGroups = 'links' | 'rounds' | 'practice' | 'results' | 'honours';

export interface WebDependencies {
  /** Only the methods that a player needs: a personal link gives none of a host's powers. */
  sessions: Pick<Sessions, PlayersMethods | PlayersGroups> & {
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
const NEVER_ABORTED = new AbortController().signal;
const HEADERS = { 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' };

const emptySchema = z.object({});
const idSchema = z.string().regex(/^[\w-]{8,64}$/);
const turnSchema = z.object({ id: idSchema, puzzleId: z.int().positive() });
const guessSchema = turnSchema.extend({ words: z.string() });
const hintSchema = turnSchema.extend({ wantsAnother: z.boolean() });
const queryNumber = z.coerce.number().pipe(z.int().positive());
const standingsSchema = z.object({
  period: z.enum(PERIODS),
  of: z.enum([...MEASURES, 'teams']).optional(),
  page: queryNumber.optional(),
});
const roundSchema = z.object({ puzzleId: queryNumber, page: queryNumber });
const suggestSchema = turnSchema.extend({ word: z.string() });
const teamSchema = z.object({ id: idSchema, teamId: z.int().nullable() });
const todaySchema = z.object({ board: z.literal('daily').or(queryNumber).optional() });
const pastSchema = z.object({ number: queryNumber.optional() });
const openSchema = z.object({ board: z.literal('daily').or(turnSchema.shape.puzzleId) });
const practiceSchema = z.object({ id: idSchema, puzzle: z.int().optional(), size: z.literal([4, 5, 6]).optional() });
const meaningSchema = z.object({ word: z.string(), language: z.enum(LANGUAGES), theme: z.string().nullish() });

class UnreadableRequest extends Error {
  /** Set when the fault is in the words that the player entered. */
  readonly problem?: Problem;

  constructor(problem?: Problem) {
    super('unreadable');
    this.problem = problem;
  }
}

export function apiRoutes(deps: WebDependencies) {
  const { sessions, now, monitor } = deps;
  const routes = new Hono();

  /** Returns the seat's messages or, if the call has no seat, those of the language that the page is showing. */
  async function messagesFor(context: Context, seat?: Seat): Promise<Messages> {
    const pageLanguage = LANGUAGES.find((language) => language === context.req.header('accept-language'));
    return messagesIn(seat?.language ?? pageLanguage ?? (await sessions.languageAt()));
  }

  const tooLarge = async (context: Context) =>
    refuse(context, { refusal: 'too-large', message: (await messagesFor(context)).refusals.unreadable });
  routes.post('*', limitBody(LARGEST_BODY, tooLarge));
  routes.get('*', batchGets());

  function route<Name extends keyof Calls, Input extends Calls[Name]['ask']>(
    method: 'GET' | 'POST',
    name: Name,
    schema: z.ZodType<Input>,
    handle: (seat: Seat, input: Input) => Promise<Calls[Name]['answer']>,
    isCommand: (input: Input) => boolean = () => false,
  ): void {
    routes.on(method, name, async (context) => {
      let seat: Seat | undefined;
      try {
        const { data: input } = schema.safeParse(method === 'GET' ? context.req.query() : await jsonOf(context));
        if (!input) throw new UnreadableRequest();
        const token = context.req.header('authorization')?.replace(/^Bearer /, '') ?? '';
        const callId = 'id' in input ? String(input.id) : '';
        const signal = callId ? AbortSignal.timeout(TURN_TIMEOUT_MS) : NEVER_ABORTED;
        const visit = { callId, signal, token, at: now(), isPoll: method === 'GET', isCommand: isCommand(input) };
        seat = await sessions.links.seat(visit);
        return context.json(await handle(seat, input), 200, HEADERS);
      } catch (error) {
        return refuse(context, refusalOf(await messagesFor(context, seat), monitor, error));
      }
    });
  }

  /** Adds a route whose calls count against the player's rate limit on commands, which chat shares. */
  const commandRoute: typeof route = (method, name, schema, handle) => route(method, name, schema, handle, () => true);

  route('GET', 'today', todaySchema, (seat, { board }) => todayOf(deps, seat, board ?? openedBy(seat)?.id ?? 'daily'));

  route('GET', 'past', pastSchema, async (seat, { number }) => ({
    recap: number ? await sessions.results.recap(seat, number) : undefined,
    honours: number ? await sessions.honours.of(seat, number) : [],
    practiceId: await sessions.practice.unfinished(seat),
  }));

  route('GET', 'standings', standingsSchema, (seat, { period, of, page }) =>
    of === 'teams'
      ? sessions.teams.leaderboard(seat, period, page)
      : sessions.results.leaderboard(seat, period, of, page),
  );

  route(
    'GET',
    'round',
    roundSchema,
    async (seat, { puzzleId, page }) => (await sessions.rounds.view(seat, puzzleId, page)).standings,
  );

  route('GET', 'stats', emptySchema, async (seat) => ({
    ...(await sessions.results.stats(seat)),
    honours: await sessions.honours.count(seat),
  }));

  route('GET', 'keystone', emptySchema, async (seat) => ({ finders: await sessions.results.keystoneFinders(seat) }));

  async function playGuess(seat: Seat, { puzzleId, words }: z.infer<typeof guessSchema>) {
    const parsed = readGuess(words);
    if ('problem' in parsed) throw new UnreadableRequest(parsed.problem);
    // For a guess, unlike a poll, `today` restarts daily posts that stopped because nobody was playing.
    await sessions.today(seat);
    const guessed = await sessions.guess(seat, puzzleId, parsed.value);
    for (const { kind } of guessed.verdicts) monitor.judged(kind);
    return guessed;
  }
  // As in chat, a guess that cannot be read has no words to count, and is counted as a command.
  route('POST', 'guess', guessSchema, playGuess, ({ words }) => 'problem' in readGuess(words));

  commandRoute('POST', 'hint', hintSchema, (seat, turn) => sessions.hint(seat, turn.puzzleId, turn.wantsAnother));

  commandRoute('POST', 'open', openSchema, async (seat, { board }) => {
    await sessions.openBoard(seat, board === 'daily' ? (await sessions.today(seat)).id : board);
    return todayOf(deps, seat, board);
  });

  commandRoute('POST', 'practice', practiceSchema, async (seat, { puzzle, size }) => {
    return todayOf(deps, seat, await sessions.practice.start(seat, { puzzle, size }));
  });

  commandRoute('POST', 'reveal', turnSchema, (seat, { puzzleId }) => sessions.reveal(seat, puzzleId));

  commandRoute('POST', 'suggest', suggestSchema, async (seat, { puzzleId, word }) => {
    const parsed = readWord(word);
    if ('problem' in parsed) throw new UnreadableRequest(parsed.problem);
    return { outcome: await sessions.suggestions.add(seat, puzzleId, parsed.value) };
  });

  commandRoute('POST', 'team', teamSchema, async (seat, { teamId }) => {
    const team = teamId === null ? null : sessions.teams.choice(seat).teams.find(({ id }) => id === teamId);
    if (team === undefined) throw new UnreadableRequest();
    return { held: await sessions.teams.join(seat, team) };
  });

  route('POST', 'meaning', meaningSchema, async (_, { word, language, theme }) => {
    const parsed = readSpelledWord(word);
    return ('value' in parsed && define(parsed.value, language, theme)) || {};
  });

  return routes;
}

async function todayOf({ sessions, now }: WebDependencies, seat: Seat, board: WhichBoard): Promise<Today> {
  const daily = await sessions.today(seat);
  const view = await sessions.view(seat, board === 'daily' ? daily.id : board);
  const liveRound = runningRound(seat);
  const roundId = view.kind === 'round' ? view.id : liveRound?.id;
  return {
    puzzleId: view.id,
    language: seat.language,
    view,
    name: seat.name,
    dailyNumber: daily.number,
    choice: sessions.teams.choice(seat),
    round: roundId ? await sessions.rounds.view(seat, roundId) : undefined,
    offered: liveRound && liveRound.id !== view.id ? offerOf(liveRound) : undefined,
    now: now(),
  };
}

/** Copies only the fields that the page needs, because the seat's record of a round also holds its board. */
const offerOf = ({ id, number, closesAt }: NonNullable<Today['offered']>) => ({ id, number, closesAt });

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
