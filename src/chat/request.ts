// What a call asks for, read before anything is looked up.

import { distance } from 'fastest-levenshtein';
import { fold } from '../engine/words/languages.ts';
import { readOptions, splitOptions } from '../input/options.ts';
import type { Messages } from '../messages/index.ts';
import { text } from './card.ts';
import { type Command, toYou } from './command.ts';
import { missingOption } from './forms.ts';
import type { Call, Reply } from './platform.ts';

/** A command with its values, or with the option that it still needs. */
export type Request = { command: Command } & ({ values: Record<string, unknown>; leftOut?: string } | { asks: string });

/** A call that cannot be read. Its reply is worded once its channel's language is known. */
export interface Unread {
  explain(say: Messages): Reply;
}

const LONGEST_NAME = 20;

const refuse = (why: (say: Messages) => string): Unread => ({ explain: (say) => ({ refusal: why(say) }) });

export function readRequest(commands: Command[], command: Command | undefined, call: Call): Request | Unread {
  if (!command) return { explain: (say) => noSuchCommand(commands, say, call.action.command) };
  const texts = call.typed ? splitOptions(command.options, call.typed) : { value: call.action.options ?? {} };
  if ('problem' in texts) return refuse((say) => say.problem(texts.problem));
  const asks = missingOption(command, texts.value);
  if (asks) return { command, asks };
  const read = readOptions(command.options, texts.value);
  if ('problem' in read) return refuse((say) => say.problem(read.problem));
  const { leftOut } = read.value;
  if (leftOut && command.isFinal) return refuse((say) => say.refusals.notAllUnderstood(leftOut));
  return { command, ...read.value };
}

function noSuchCommand(commands: Command[], say: Messages, typed: string): Reply {
  const { refusals } = say;
  const nearest = nearestCommand(commands, say, fold(typed.slice(0, LONGEST_NAME)).toLowerCase());
  const suggestion = nearest ? [' ', ...refusals.didYouMean(nearest)] : [];
  return toYou(text([refusals.noSuchCommand(typed), ...suggestion], refusals.otherCommands));
}

/** By its own name or another, whole, begun, or a slip or two away. */
function nearestCommand(commands: Command[], say: Messages, typed: string): string | undefined {
  const names = [
    ...commands.map(({ name }) => ({ name, command: name })),
    ...Object.entries(say.otherNames).flatMap(([command, others]) => others.map((name) => ({ name, command }))),
  ];
  const slipsFrom = (name: string) => {
    const isBegun = typed.length > 2 && name.startsWith(typed);
    const isShuffled = [...name].sort().join() === [...typed].sort().join();
    return Math.min(distance(typed, name), isBegun || isShuffled ? 1 : Number.POSITIVE_INFINITY);
  };
  const near = names.filter(({ name }) => slipsFrom(name) <= Math.floor(typed.length / 3));
  return near.sort((a, b) => slipsFrom(a.name) - slipsFrom(b.name))[0]?.command;
}
