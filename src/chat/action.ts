import { unwrap } from '../input/text.ts';

/** A command with some options filled in: what a slash command, a button and a form all come down to. */
export interface Action {
  command: string;
  /** As typed. An option that is present but empty is asked for in a form. */
  options?: Record<string, string>;
  /** The number of the daily that a button or form belongs to, or else the id of its round or practice. */
  puzzle?: number;
  puzzleId?: number;
  /** The mark of that puzzle's board. Buttons from before version 2 have none. */
  board?: string;
  /** Which of that puzzle's posts the button is on. */
  post?: string;
}

// Buttons stay in channels for years, so this format may grow but never change. Discord allows 100 characters.

export function encodeAction({ command, options, puzzle, puzzleId, board, post }: Action): string {
  const query = new URLSearchParams(options);
  if (puzzle !== undefined) query.set('_n', String(puzzle));
  if (puzzleId !== undefined) query.set('_i', String(puzzleId));
  if (board !== undefined) query.set('_b', board);
  if (post !== undefined) query.set('_p', post);
  // Letters outside ASCII need no escape, and would take up to twelve characters each.
  return `${command}?${String(query).replace(/(%[89A-F]\w)+/g, decodeURIComponent)}`;
}

export const fitsButton = (action: Action): boolean => encodeAction(action).length <= 100;

export function decodeAction(encoded: string): Action {
  const [command = '', query] = encoded.split('?');
  const { _n: puzzle, _i: id, _b: board, _p: post, ...options } = Object.fromEntries(new URLSearchParams(query));
  return { command, options, puzzle: numberIn(puzzle), puzzleId: numberIn(id), board, post };
}

/** Anything else that is there reads as 0, which no puzzle has. */
function numberIn(text?: string): number | undefined {
  if (!text) return undefined;
  return /^\d{1,15}$/.test(text) ? Number(text) : 0;
}

/** The action that a form sends: its own, with the answer in the option that it asked for. */
export function fillAction(action: Action, answer: string): Action {
  const options = Object.entries(action.options ?? {}).map(([name, value]) => [name, value || answer]);
  return { ...action, options: Object.fromEntries(options) };
}

export const postName = ({ kind, sequence }: { kind: string; sequence: number }): string => `${kind}.${sequence}`;

export function postOf({ post }: Action): { kind: string; sequence: number } | undefined {
  const [kind, sequence] = post?.split('.') ?? [];
  return kind ? { kind, sequence: Number(sequence) } : undefined;
}

/** As an option that names a person is given one who was picked. */
export const mentionOf = (id: string): string => `<@${id}>`;
export const channelMentionOf = (id: string): string => `<#${id}>`;

/** A line that was pasted with its formatting, as the bot's own examples are. */
const WRAPPED = /^\s*["'“‘`*_~]/;
const PREFIX = /^[\s/-]*(?:wordtrail(?![^\s:,])[\s:,/]*)?/i;

/** A command's name and the rest of a line such as `setup time:9:30`, where the platform does not split them. */
export function splitCommand(line: string): { action: Action; typed: string } {
  const plain = (WRAPPED.test(line) ? unwrap(line) : line).replace(PREFIX, '');
  // A colon may follow the name, unless it opens an emoji's code.
  const [, command = '', typed = ''] = /^([^\s:,]*)(?::|[\s,]*(?::(?![\w+-]+:))?)(.*)$/s.exec(plain) ?? [];
  return { action: { command: unwrap(command) || 'help' }, typed: typed.trim() };
}
