import { commandNamed } from '../input/names.ts';
import { unwrap } from '../input/text.ts';

/** A command and its options' text. A slash command, a button press and a submitted form each become an action. */
export interface Action {
  command: string;
  /** Each option's text, as typed. An option that is present but empty makes the bot ask for it in a form. */
  options?: Record<string, string>;
  /** A button or form names its puzzle: a daily by number (`puzzle`), any other puzzle by id (`puzzleId`). */
  puzzle?: number;
  puzzleId?: number;
  /** The hash of that puzzle's board. Buttons that were posted before release 2.0.0 have none. */
  board?: string;
  /** The name of the post that the button is on, from `postName`. */
  post?: string;
}

// Buttons stay in channels for years, so this encoding may gain fields but must never change.

export function encodeAction({ command, options, puzzle, puzzleId, board, post }: Action): string {
  const query = new URLSearchParams(options);
  if (puzzle !== undefined) query.set('_n', String(puzzle));
  if (puzzleId !== undefined) query.set('_i', String(puzzleId));
  if (board !== undefined) query.set('_b', board);
  if (post !== undefined) query.set('_p', post);
  // Letters outside ASCII need no escape, and would take up to twelve characters each.
  return `${command}?${String(query).replace(/(%[89A-F]\w)+/g, decodeURIComponent)}`;
}

/** Discord allows a button's id 100 characters. */
export const fitsButton = (action: Action): boolean => encodeAction(action).length <= 100;

export function decodeAction(encoded: string): Action {
  const [command = '', query] = encoded.split('?');
  const { _n: puzzle, _i: id, _b: board, _p: post, ...options } = Object.fromEntries(new URLSearchParams(query));
  return { command, options, puzzle: parseNumber(puzzle), puzzleId: parseNumber(id), board, post };
}

/** Text that is not a number gives 0, which matches no puzzle. */
function parseNumber(text?: string): number | undefined {
  if (!text) return undefined;
  return /^\d{1,15}$/.test(text) ? Number(text) : 0;
}

/** Returns the action of a submitted form: the form's action, with `answer` in its empty option. */
export function fillAction(action: Action, answer: string): Action {
  const options = Object.entries(action.options ?? {}).map(([name, value]) => [name, value || answer]);
  return { ...action, options: Object.fromEntries(options) };
}

export const postName = ({ kind, sequence }: { kind: string; sequence: number }): string => `${kind}.${sequence}`;

export function postOf({ post }: Action): { kind: string; sequence: number } | undefined {
  const [kind, sequence] = post?.split('.') ?? [];
  return kind ? { kind, sequence: Number(sequence) } : undefined;
}

/** Writes a picked person's id as a mention, so that the option parses it like a typed mention. */
export const mentionOf = (id: string): string => `<@${id}>`;
export const channelMentionOf = (id: string): string => `<#${id}>`;

/** Matches a line that was pasted with its quotes or formatting, as happens with the bot's own examples. */
const WRAPPED = /^\s*["'“‘`*_~]/;
const PREFIX = /^[\s/-]*(?:wordtrail(?![^\s:,])[\s:,/]*)?/i;

/** Splits a line such as `setup time:9:30` into its command, by the English name, and the text of its options. */
export function splitCommand(line: string): { action: Action; typed: string } {
  const plain = (WRAPPED.test(line) ? unwrap(line) : line).replace(PREFIX, '');
  // A colon after the name is dropped, unless it begins an emoji code such as `:tada:`.
  const [, command = '', typed = ''] = /^([^\s:,]*)(?::|[\s,]*(?::(?![\w+-]+:))?)(.*)$/s.exec(plain) ?? [];
  return { action: { command: commandNamed(command) ?? (unwrap(command) || 'help') }, typed: typed.trim() };
}
