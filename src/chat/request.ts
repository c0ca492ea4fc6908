// Parses a call into a command and its options' values, with no database query.

import { distance } from 'fastest-levenshtein';
import { fold } from '../engine/words/languages.ts';
import { COMMANDS, SUGGESTIONS } from '../input/name-table.ts';
import { commandNamed, isOptionNamed } from '../input/names.ts';
import { readOptions, splitOptions, startsWithLabel, type Texts } from '../input/options.ts';
import type { Problem } from '../input/problems.ts';
import { oneLine, unwrap } from '../input/text.ts';
import type { Messages } from '../messages/index.ts';
import type { Action } from './action.ts';
import { text } from './card.ts';
import { type Command, toYou } from './command.ts';
import { missingOption } from './forms.ts';
import type { Call, Reply } from './platform.ts';

/** A command with its values and any ignored text (`leftOut`), or with the option to ask for (`asks`). */
export type Request = { command: Command } & ({ values: Record<string, unknown>; leftOut?: string } | { asks: string });

/** A call that cannot be parsed. `explain` builds its reply once the channel's language is known. */
export interface Unparsed {
  explain(say: Messages): Reply;
}

const LONGEST_NAME = 20;
const LONGEST_ECHO = 60;

const refuse = (why: (say: Messages) => string): Unparsed => ({ explain: (say) => ({ refusal: why(say) }) });

const explain = (say: Messages, command: Command, problem: Problem, texts: Texts = {}) =>
  command.explain?.(say, problem, texts) ?? say.problem(problem);

/** `commands` is used only to suggest a command in place of one that does not exist. */
export function readRequest(command: Command | undefined, call: Call, commands: Command[] = []): Request | Unparsed {
  if (!command) return { explain: (say) => noSuchCommand(say, call, commands) };
  const line = call.typed || lineOf(command, call.action);
  const texts = line ? splitOptions(command.options, line) : { value: call.action.options ?? {} };
  if ('problem' in texts) return refuse((say) => explain(say, command, texts.problem));
  const asks = missingOption(command, texts.value);
  if (asks) return { command, asks };
  const read = readOptions(command.options, texts.value);
  if ('problem' in read) return refuse((say) => explain(say, command, read.problem, texts.value));
  const { leftOut } = read.value;
  if (leftOut && command.isFinal) return refuse((say) => say.refusals.notAllUnderstood(leftOut));
  return { command, ...read.value };
}

/** If an action has only the command's `lineOption`, writes that option as it would be typed. */
function lineOf(command: Command, { options = {} }: Action): string | undefined {
  const [[name, text] = [], ...others] = Object.entries(options);
  if (text === undefined || name !== command.lineOption || others.length > 0) return undefined;
  return startsWithLabel(command.options, text) ? text : `${name}: ${text}`;
}

function noSuchCommand(say: Messages, call: Call, commands: Command[]): Reply {
  const typed = call.action.command;
  const { refusals } = say;
  const nearest = setupLineFor(call, commands) ?? nearestCommand(say, fold(typed.slice(0, LONGEST_NAME)));
  const suggestion = nearest ? [' ', ...refusals.didYouMean(nearest)] : [];
  return toYou(text([refusals.noSuchCommand(typed), ...suggestion], refusals.otherCommands));
}

/** If one of setup's options was typed as a command, as in `language es`, returns the line that sets that option. */
function setupLineFor({ action, typed = '' }: Call, commands: Command[]): string | undefined {
  const options = Object.entries(commands.find(({ name }) => name === 'setup')?.options ?? {});
  const line = oneLine(`${action.command} ${typed}`);
  // A name may have two words, as `time zone` does.
  for (const pattern of [/^(\S+ [^ :=]+)[ :=]*(.*)/, /^([^ =]+)[ =]*(.*)/]) {
    const [, typedName = '', rest = ''] = pattern.exec(line) ?? [];
    const [name, option] = options.find(([name]) => isOptionNamed(name, typedName)) ?? [];
    if (!option) continue;
    // A mention would be echoed as the platform's markup, which cannot be typed back.
    const canEcho = rest.length <= LONGEST_ECHO && !rest.includes('<') && 'value' in option.read(rest);
    if (canEcho) return `setup ${name}:${unwrap(rest)}`;
    // With no setting after it, `rounds` or `posts` is more likely a command with a stray S.
    return commandNamed(typedName.replace(/s$/i, '')) ?? `setup ${name}:…`;
  }
  return undefined;
}

/** Returns the command that has the word nearest to `typed`, in English or the channel's language. */
function nearestCommand({ language }: Messages, typed: string): string | undefined {
  const names = [...Object.entries(COMMANDS), ...Object.entries(SUGGESTIONS)].flatMap(([command, words]) =>
    `${words.en}|${words[language]}`.split('|').map((name) => ({ name: fold(name), command, isOwn: name === command })),
  );
  // A prefix or an anagram counts as one typo.
  const typosFrom = (name: string) => {
    const isPrefix = typed.length > 2 && name.startsWith(typed);
    const isAnagram = [...name].sort().join() === [...typed].sort().join();
    return Math.min(distance(typed, name), isPrefix || isAnagram ? 1 : Number.POSITIVE_INFINITY);
  };
  const near = names.filter(({ name }) => typosFrom(name) <= Math.floor(typed.length / 3));
  return near.sort((a, b) => typosFrom(a.name) - typosFrom(b.name) || Number(b.isOwn) - Number(a.isOwn))[0]?.command;
}
