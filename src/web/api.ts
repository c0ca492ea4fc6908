// The routes that play the game. Each returns the session manager's result for the caller's seat.

import * as z from 'zod';
import { define } from '../engine/words/definitions.ts';
import { LANGUAGES } from '../engine/words/languages.ts';
import { readGuess, readSpelledWord, readWord } from '../input/words.ts';
import { MEASURES, PERIODS } from '../rules/rankings/standings.ts';
import { openedBy, runningRound, type Seat } from '../sessions/index.ts';
import type { Today, WhichBoard } from './calls.ts';
import { AS_COMMAND, callSchema, type Router, UnreadableRequest, type WebDependencies } from './router.ts';

const emptySchema = z.object({});
const turnSchema = callSchema.extend({ puzzleId: z.int().positive() });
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
const teamSchema = callSchema.extend({ teamId: z.int().nullable() });
const todaySchema = z.object({ board: z.literal('daily').or(queryNumber).optional() });
const dailiesSchema = z.object({ from: z.coerce.number().pipe(z.int().nonnegative()) });
const recapSchema = z.object({ number: queryNumber });
const openSchema = z.object({ board: z.literal('daily').or(turnSchema.shape.puzzleId) });
const practiceSchema = callSchema.extend({ puzzle: z.int().optional(), size: z.literal([4, 5, 6]).optional() });
const meaningSchema = z.object({ word: z.string(), language: z.enum(LANGUAGES), theme: z.string().nullish() });

export function addGameRoutes({ route }: Router, deps: WebDependencies): void {
  const { sessions, monitor } = deps;

  /** Adds a route whose calls count against the player's rate limit on commands, which chat shares. */
  const commandRoute: typeof route = (method, name, schema, handle) => route(method, name, schema, handle, AS_COMMAND);

  route('GET', 'today', todaySchema, (seat, { board }) => todayOf(deps, seat, board ?? openedBy(seat)?.id ?? 'daily'));

  route('GET', 'dailies', dailiesSchema, async (seat, { from }) => ({
    dailies: await sessions.results.pastDailies(seat, from),
  }));

  route('GET', 'recap', recapSchema, async (seat, { number }) => ({
    recap: await sessions.results.recap(seat, number),
    honours: await sessions.honours.of(seat, number),
  }));

  route('GET', 'side-boards', emptySchema, async (seat) => ({
    practice: await sessions.practice.latest(seat),
    round: await sessions.rounds.lastFinished(seat),
  }));

  route('GET', 'standings', standingsSchema, (seat, { period, of, page }) =>
    of === 'teams'
      ? sessions.teams.leaderboard(seat, period, page)
      : sessions.results.leaderboard(seat, period, of, page),
  );

  route('GET', 'round', roundSchema, (seat, { puzzleId, page }) => sessions.rounds.view(seat, puzzleId, page));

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
  route('POST', 'guess', guessSchema, playGuess, { isCommand: ({ words }) => 'problem' in readGuess(words) });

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
