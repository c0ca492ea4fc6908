import { readOptions, splitOptions } from '../input/options.ts';
import { CommitInDoubt, Refusal, type Seat } from '../sessions/index.ts';
import { dailySequence } from './action.ts';
import { card, text } from './card.ts';
import { type Command, type Context, type Services, toYou } from './command.ts';
import { isSettledWithin, within } from './deadline.ts';
import { asButton, asForm, ask, missingOption } from './forms.ts';
import type { Call, Reply } from './platform.ts';

/** Both platforms allow three seconds, the network included. A call that takes longer is acknowledged, and answered late. */
const ACKNOWLEDGE_MS = 2000;
/** How much longer it may then wait for its turn to write. */
const LATE_MS = 8000;
const SLOW_MS = 30_000;
const NOTICE_LOOKUP_MS = 700;

/** A command with its values, or with the option that it still needs. */
type Request = { command: Command } & ({ values: Record<string, unknown> } | { asks: string });

/** Takes a call, received at `at`, to its reply. It never gives up on work that may yet commit, so the reply is true. */
export async function dispatch(services: Services, call: Call, at: number): Promise<void> {
  const { monitor } = services;
  const started = performance.now();
  const command = services.commands.find(({ name }) => name === call.action.command.toLowerCase());
  const acknowledged = () =>
    monitor.acknowledged(call.platform, command?.name ?? 'unknown', performance.now() - started);

  const request = readRequest(services, command, call);
  if ('refusal' in request) return call.reply(request).then(acknowledged);

  const expiry = new AbortController();
  const start = () =>
    answer(services, call, request, at, expiry.signal).catch((error) => explain(services, call, error));

  if ('values' in request && request.command.slow) {
    await call.defer().then(acknowledged);
    return replyLate(services, call, start(), expiry, SLOW_MS);
  }
  const answering = start();
  if (await isSettledWithin(ACKNOWLEDGE_MS, answering)) {
    const reply = await answering;
    return reply && call.reply(reply).then(acknowledged);
  }
  // The work is under way whether or not this succeeds, and its answer may still get through.
  const deferring = call.defer().then(acknowledged, (error) => monitor.failed(call.platform, 'reply', error));
  return replyLate(
    services,
    call,
    deferring.then(() => answering),
    expiry,
    LATE_MS,
  );
}

/** After `patienceMs` the work is told to stop, and its answer says whether it did. */
async function replyLate(
  services: Services,
  call: Call,
  answering: Promise<Reply | undefined>,
  expiry: AbortController,
  patienceMs: number,
): Promise<void> {
  const timer = setTimeout(() => expiry.abort(new Error('The call expired')), patienceMs);
  const reply = await answering.finally(() => clearTimeout(timer));
  if (reply) await call.reply('form' in reply && !call.inForm ? asButton(services, reply.form) : reply);
}

function readRequest({ say }: Services, command: Command | undefined, call: Call): Request | { refusal: string } {
  if (!command) return { refusal: say.refusals.noSuchCommand(call.action.command) };
  const texts = call.typed ? splitOptions(command.options, call.typed) : { value: call.action.options ?? {} };
  if ('problem' in texts) return { refusal: say.problem(texts.problem) };
  const asks = missingOption(command, texts.value);
  if (asks) return { command, asks };
  const values = readOptions(command.options, texts.value);
  return 'problem' in values ? { refusal: say.problem(values.problem) } : { command, values: values.value };
}

async function answer(services: Services, call: Call, request: Request, at: number, signal: AbortSignal) {
  const { sessions, say } = services;
  const { id: callId, place, person, action, message } = call;
  const { command } = request;
  if (!place) return { refusal: say.refusals.noGameHere };

  const seat = await sessions.seat({ callId, place, person, at, signal });
  if (command.hosts && !(await mayRun(command, call, seat))) return { refusal: say.refusals.hostsOnly };
  const sequence = dailySequence(action);
  if (message && action.puzzle !== undefined && sequence !== undefined) {
    await sessions.notePress(seat, { number: action.puzzle, sequence, message });
  }

  const context = { ...services, call, seat };
  const reply = await ('asks' in request ? ask(context, command, request.asks) : command.run(context, request.values));
  if (!('to' in reply)) return reply;
  if (reply.to === 'channel') return sessions.actOnce(seat).then(() => reply);

  const blocks = command.hosts ? reply.card : card(...reply.card, await pauseNotice(context, call));
  return call.inForm ? asForm(services, blocks) : toYou(...blocks);
}

/** What to tell someone whose call did not go through. A second delivery is told nothing, since the first answers. */
function explain({ say, monitor }: Services, call: Call, error: unknown): Reply | undefined {
  if (!(error instanceof Refusal)) {
    monitor.failed(call.platform, 'command', error);
    return { refusal: error instanceof CommitInDoubt ? say.refusals.inDoubt : say.refusals.tryAgain };
  }
  const { reason } = error;
  switch (reason.kind) {
    case 'closed':
      return { refusal: say.refusals.closed(reason.number) };
    case 'throttled':
      return { refusal: say.refusals.throttled(reason.waitMs) };
    case 'no-such-puzzle':
      return { refusal: say.refusals.noSuchPuzzle };
    case 'busy':
      monitor.failed(call.platform, 'busy', 'A queue is full, so a call was refused');
      return { refusal: say.refusals.busy };
    case 'duplicate':
      return undefined;
  }
}

async function mayRun(command: Command, call: Call, seat: Seat): Promise<boolean> {
  const isUpForGrabs = Boolean(command.claimsChannel) && seat.channel.posts === null;
  return (await isHost(call, seat)) || (isUpForGrabs && (await call.profile()).role === 'member');
}

const isHost = async (call: Call, { channel }: Seat) =>
  channel.host === call.person.id || (await call.profile()).role === 'admin';

/** Tells a host who happens by why the posts have stopped. The reply is complete without it. */
async function pauseNotice({ seat, say, monitor }: Context, call: Call) {
  const { paused, posts } = seat.channel;
  if (!paused || posts !== 'on') return undefined;
  const isToHost = await within(NOTICE_LOOKUP_MS, isHost(call, seat)).catch((error) =>
    monitor.failed(call.platform, 'profile', error),
  );
  return isToHost ? text(say.post.paused(paused)) : undefined;
}
