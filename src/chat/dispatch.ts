import { notePress } from '../game/posting.ts';
import { quote } from '../game/reading.ts';
import { type Seat, takeSeat } from '../game/seats.ts';
import { type Action, postName } from './action.ts';
import { buttons, buttonsOf, type Card, card, text } from './card.ts';
import type { Command, Context, Deps } from './command.ts';
import { within } from './deadline.ts';
import { readOptions, splitOptions } from './options.ts';
import type { Call, Form, Reply } from './platform.ts';
import { currentPuzzle } from './playing.ts';
import { pausedLine } from './views/delivered.ts';
import { puzzleCard } from './views/puzzle.ts';

/** Both platforms allow three seconds, the network included. */
const DEADLINE_MS = 2300;
const SLOW_DEADLINE_MS = 30_000;
const NOTICE_LOOKUP_MS = 700;

export const TRY_AGAIN = { refusal: 'Wordtrail could not finish that just now. Please try again in a moment.' };

/** Takes a call from receipt to reply. */
export async function dispatch(deps: Deps, call: Call): Promise<void> {
  const at = deps.game.now();
  const started = performance.now();
  const command = deps.commands.find(({ name }) => name === call.action.command.toLowerCase());
  const acknowledged = () =>
    deps.monitor.acknowledged(call.platform, command?.name ?? 'unknown', performance.now() - started);

  const request = readRequest(command, call);
  const isSlow = 'values' in request && request.command.slow;
  if (isSlow) await call.defer().then(acknowledged);
  const reply =
    'refusal' in request
      ? request
      : await within(isSlow ? SLOW_DEADLINE_MS : DEADLINE_MS, answer(deps, call, request, at)).catch((error) => {
          deps.monitor.failed(call.platform, 'command', error);
          return TRY_AGAIN;
        });
  await call.reply(reply);
  if (!isSlow) acknowledged();
}

/** A command with its values, or with the option that it still needs. */
type Request = { command: Command } & ({ values: Record<string, unknown> } | { asks: string });

function readRequest(command: Command | undefined, call: Call): Request | { refusal: string } {
  if (!command)
    return {
      refusal: `There is no ${quote(call.action.command)} command. To try a word, use /guess. Ask for help to see the rest.`,
    };
  const texts = call.typed ? splitOptions(command.options, call.typed) : { value: call.action.options ?? {} };
  if ('problem' in texts) return { refusal: texts.problem };
  const asks = missingOption(command, texts.value);
  if (asks) return { command, asks };
  const values = readOptions(command.options, texts.value);
  return 'problem' in values ? { refusal: values.problem } : { command, values: values.value };
}

function missingOption({ options }: Command, texts: Action['options'] = {}): string | undefined {
  const given = Object.keys(texts).length;
  return Object.keys(options).find(
    (name) => (options[name]?.required || (name in texts && given === 1)) && !texts[name]?.trim(),
  );
}

async function answer(deps: Deps, call: Call, request: Request, at: number): Promise<Reply> {
  if (!call.place)
    return { refusal: 'There is no game here. Play Wordtrail in a channel of a server that has added it.' };
  const seat = await takeSeat(deps.game, call.place, call.person);
  const context = { ...deps, call, seat, at };
  const { command } = request;
  if (command.hosts && !(await mayRun(command, call, seat))) {
    return { refusal: 'Only a host can do that: an admin, or whoever set Wordtrail up here. Guests cannot host.' };
  }
  const reply =
    (await turnAwayIfStale(context)) ??
    ('asks' in request ? await ask(context, command, request.asks) : await command.run(context, request.values));
  if (!('to' in reply) || reply.to === 'channel') return reply;

  const blocks = command.hosts ? reply.card : card(...reply.card, await pauseNotice(call, seat));
  return (call.inForm && asForm(deps.commands, blocks)) || { to: 'you', card: blocks };
}

async function mayRun(command: Command, call: Call, seat: Seat): Promise<boolean> {
  const isUpForGrabs = command.name === 'setup' && seat.channel.posts === null;
  return (await isHost(call, seat)) || (isUpForGrabs && (await call.profile()).role === 'member');
}

const isHost = async (call: Call, { channel }: Seat) =>
  channel.host === call.person.id || (await call.profile()).role === 'admin';

/** Buttons and forms outlive their puzzle. */
async function turnAwayIfStale(context: Context): Promise<Reply | undefined> {
  const { action, message } = context.call;
  if (action.puzzle === undefined) return undefined;
  const puzzle = await currentPuzzle(context);
  if (puzzle.number !== action.puzzle) {
    const notice = text(`Puzzle ${action.puzzle} has closed. Here is the new one.`);
    return { to: 'you', card: card(notice, ...(await puzzleCard(context, puzzle))) };
  }
  if (message) await notePress(context.game, puzzle, (post) => postName(post) === action.post, message);
  return undefined;
}

async function pauseNotice(call: Call, seat: Seat) {
  const { paused, posts } = seat.channel;
  if (!paused || posts !== 'on') return undefined;
  return (await within(NOTICE_LOOKUP_MS, isHost(call, seat)).catch(() => false)) && text(pausedLine(paused));
}

async function ask(context: Context, command: Command, option: string): Promise<Reply> {
  const shown = await command.form?.(context);
  if (!shown) return { form: formFor(command, {}, option, []) };
  return ('card' in shown && asForm(context.commands, shown.card)) || shown;
}

const formFor = (command: Command, { puzzle }: Partial<Action>, asks: string, blocks: Card): Form => ({
  title: 'Wordtrail',
  label: command.options[asks]?.about ?? asks,
  card: blocks,
  action: { command: command.name, options: { [asks]: '' }, puzzle },
});

/** A card whose main button would open a form, as that form: the field takes the button's place and saves a press. */
function asForm(commands: Command[], blocks: Card): Reply | undefined {
  const button = buttonsOf(blocks).find(({ primary }) => primary);
  const command = commands.find(({ name }) => name === button?.action.command);
  const asks = command && missingOption(command, button?.action.options);
  if (!button || !asks) return undefined;
  const others = buttons(...buttonsOf(blocks).filter((other) => other !== button));
  const rest = card(...blocks.filter(({ kind }) => kind !== 'buttons'), others);
  return { form: formFor(command, button.action, asks, rest) };
}
