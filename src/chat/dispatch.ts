// Decides a call's timing: the call is refused, answered at once, or acknowledged now and answered later.
import { Refusal } from '../sessions/index.ts';
import { answer } from './answer.ts';
import type { Command, Services } from './command.ts';
import { isSettledWithin } from './deadline.ts';
import { asButton } from './forms.ts';
import type { Call, Reply } from './platform.ts';
import { refusalFor, reportFailedCall } from './refusals.ts';
import { type Request, readRequest, type Unparsed } from './request.ts';

/** A call that runs longer is acknowledged and answered later. Both platforms allow 3 seconds, network included. */
const ACKNOWLEDGE_MS = 2000;
/** How long after its acknowledgement a call may still write. A `slow` command gets SLOW_MS instead. */
const LATE_MS = 8000;
const SLOW_MS = 30_000;
/** How long a call that cannot be parsed waits to learn the language in which to say so. */
const LANGUAGE_MS = 1000;

type Parsed = Request | Unparsed | { refusal: string };

/** Answers a call received at `at`. Work that may still commit is always awaited, so the reply is never wrong. */
export async function dispatch(services: Services, call: Call, at: number): Promise<void> {
  const { monitor } = services;
  const started = performance.now();
  const command = services.commands.find(({ name }) => name === call.action.command);
  const acknowledged = () =>
    monitor.acknowledged(call.platform, command?.name ?? 'unknown', performance.now() - started);

  const request = countAndParse(services, command, call, at);
  if ('refusal' in request) return call.reply(request, services.say).then(acknowledged);
  if ('explain' in request) {
    await isSettledWithin(LANGUAGE_MS, useChannelLanguage(services, call));
    return call.reply(request.explain(services.say), services.say).then(acknowledged);
  }

  const expiry = new AbortController();
  const runCommand = () =>
    answer(services, call, request, at, expiry.signal).catch((error) => explain(services, call, error));

  /** Sends the reply to an acknowledged call. After `patienceMs` the work is asked to abort, but is still awaited. */
  async function replyLate(answering: Promise<Reply | undefined>, patienceMs: number): Promise<void> {
    const timer = setTimeout(() => expiry.abort(new Error('The call expired')), patienceMs);
    const reply = await answering.finally(() => clearTimeout(timer));
    const { say } = services;
    if (reply) await call.reply('form' in reply && !call.inForm ? asButton(say, reply.form) : reply, say);
  }

  if ('values' in request && request.command.slow) {
    await call.defer(services.say).then(acknowledged);
    return replyLate(runCommand(), SLOW_MS);
  }
  const answering = runCommand();
  if (await isSettledWithin(ACKNOWLEDGE_MS, answering)) {
    const reply = await answering;
    return reply && call.reply(reply, services.say).then(acknowledged);
  }
  // The command is already running, so its reply is still attempted if the acknowledgement fails.
  const reportFault = (error: unknown) => monitor.failed(call.platform, 'reply', error);
  const deferring = call.defer(services.say).then(acknowledged, reportFault);
  const lateAnswer = deferring.then(() => answering);
  return replyLate(lateAnswer, LATE_MS);
}

/** Switches to the channel's language. It takes no seat, since that would store a person who has not played. */
async function useChannelLanguage({ sessions, speak, monitor }: Services, call: Call): Promise<void> {
  try {
    await speak(await sessions.languageAt(await call.locate()));
  } catch (error) {
    monitor.failed(call.platform, 'language', error);
  }
}

/** Counts a call against its sender's rate limit, and parses it. A call over the limit is refused with no query. */
function countAndParse(services: Services, command: Command | undefined, call: Call, at: number): Parsed {
  const { sessions, say } = services;
  // A guess is parsed before it is counted, because a guess with no usable words counts as an ordinary command.
  const guess = command?.countsWords ? readRequest(command, call) : undefined;
  try {
    if (guess && 'values' in guess) sessions.countGuess(call.platform, call.person, at);
    else sessions.countCommand(call.platform, call.person, at);
  } catch (error) {
    return { refusal: refusalFor(say, error) };
  }
  return guess ?? readRequest(command, call, services.commands);
}

/** Returns the reply to a failed call. A duplicate call gets no reply, since the original gets one. */
function explain({ say, monitor }: Services, call: Call, error: unknown): Reply | undefined {
  if (error instanceof Refusal && error.reason.kind === 'duplicate') return undefined;
  reportFailedCall(monitor, call.platform, 'command', error);
  return { refusal: refusalFor(say, error) };
}
