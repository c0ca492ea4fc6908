// A call's time: whether it is answered at once, acknowledged and answered late, or refused.
import { Refusal } from '../sessions/index.ts';
import { answer } from './answer.ts';
import type { Command, Services } from './command.ts';
import { isSettledWithin } from './deadline.ts';
import { asButton } from './forms.ts';
import type { Call, Reply } from './platform.ts';
import { reportNotDone, whyNotDone } from './refusals.ts';
import { type Request, readRequest, type Unread } from './request.ts';

/** Both platforms allow three seconds, the network included. A call that takes longer is acknowledged, and answered late. */
const ACKNOWLEDGE_MS = 2000;
/** How much longer it may then wait for its turn to write. */
const LATE_MS = 8000;
const SLOW_MS = 30_000;
/** How long a call that cannot be read waits to learn its channel's language. */
const LANGUAGE_MS = 1000;

type Refused = Extract<Reply, { refusal: string }>;

/** Takes a call, received at `at`, to its reply. It never gives up on work that may yet commit, so the reply is true. */
export async function dispatch(services: Services, call: Call, at: number): Promise<void> {
  const { monitor } = services;
  const started = performance.now();
  const command = services.commands.find(({ name }) => name === call.action.command.toLowerCase());
  const acknowledged = () =>
    monitor.acknowledged(call.platform, command?.name ?? 'unknown', performance.now() - started);

  const request = admit(services, command, call, at);
  if ('refusal' in request) return call.reply(request, services.say).then(acknowledged);
  if ('explain' in request) {
    await isSettledWithin(LANGUAGE_MS, learnLanguage(services, call));
    return call.reply(request.explain(services.say), services.say).then(acknowledged);
  }

  const expiry = new AbortController();
  const start = () =>
    answer(services, call, request, at, expiry.signal).catch((error) => explain(services, call, error));

  /** After `patienceMs` the work is told to stop, and its answer says whether it did. */
  async function replyLate(answering: Promise<Reply | undefined>, patienceMs: number): Promise<void> {
    const timer = setTimeout(() => expiry.abort(new Error('The call expired')), patienceMs);
    const reply = await answering.finally(() => clearTimeout(timer));
    const { say } = services;
    if (reply) await call.reply('form' in reply && !call.inForm ? asButton(say, reply.form) : reply, say);
  }

  if ('values' in request && request.command.slow) {
    await call.defer(services.say).then(acknowledged);
    return replyLate(start(), SLOW_MS);
  }
  const answering = start();
  if (await isSettledWithin(ACKNOWLEDGE_MS, answering)) {
    const reply = await answering;
    return reply && call.reply(reply, services.say).then(acknowledged);
  }
  // The work is under way whether or not this succeeds, and its answer may still get through.
  const reportFault = (error: unknown) => monitor.failed(call.platform, 'reply', error);
  const deferring = call.defer(services.say).then(acknowledged, reportFault);
  const lateAnswer = deferring.then(() => answering);
  return replyLate(lateAnswer, LATE_MS);
}

/** Without taking a seat, which would store somebody who has not played. */
async function learnLanguage({ sessions, speak, monitor }: Services, call: Call): Promise<void> {
  try {
    await speak(await sessions.languageAt(await call.locate()));
  } catch (error) {
    monitor.failed(call.platform, 'language', error);
  }
}

/** Counts a call against its sender's limit, and reads it. A call past the limit is refused, with no query. */
function admit(services: Services, command: Command | undefined, call: Call, at: number): Request | Unread | Refused {
  const { sessions, commands, say } = services;
  // Only a guess is read before it is counted: a guess with no words that can be judged is counted as a command.
  const guess = command?.countsWords ? readRequest(commands, command, call) : undefined;
  try {
    if (guess && 'values' in guess) sessions.countGuess(call.platform, call.person, at);
    else sessions.countCommand(call.platform, call.person, at);
  } catch (error) {
    return { refusal: whyNotDone(say, error) };
  }
  return guess ?? readRequest(commands, command, call);
}

/** What to tell someone whose call did not go through. A second delivery is told nothing, since the first answers. */
function explain({ say, monitor }: Services, call: Call, error: unknown): Reply | undefined {
  if (error instanceof Refusal && error.reason.kind === 'duplicate') return undefined;
  reportNotDone(monitor, call.platform, 'command', error);
  return { refusal: whyNotDone(say, error) };
}
