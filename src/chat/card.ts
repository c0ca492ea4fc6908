// A card is a message as plain data. Commands and posts build cards, and each platform renders them.
import type { Cell } from '../engine/search/grid.ts';
import { findPath } from '../engine/search/search.ts';
import type { Line, Span } from '../messages/line.ts';
import type { Action } from './action.ts';

export type { Span };

export interface Button {
  label: string;
  action: Action;
  primary?: boolean;
  /** The terminal lists this button, although it usually leaves out a reply's buttons that have no options. */
  isEssential?: boolean;
}

export interface BoardBlock {
  kind: 'board';
  rows: string[];
  /** Tiles that none of the player's remaining targets use. */
  spent?: Cell[];
  /** A word whose trail to show, on platforms that can. */
  trace?: string;
}

export interface Picture {
  kind: 'picture';
  name: string;
  alt: string;
  draw(): Promise<Buffer>;
  /** The platform's reference to the uploaded picture, on platforms that upload before they post. */
  uploaded?: string;
}

/** A button that opens a URL. If the URL were in the text, a platform would fetch it or show it in a notification. */
interface Link {
  kind: 'link';
  label: string;
  url: string;
}

export type Block =
  { kind: 'text'; lines: Line[] } | BoardBlock | Picture | Link | { kind: 'buttons'; buttons: Button[] };

export type Card = Block[];

type Maybe<T> = T | false | undefined;

const present = <T>(items: Maybe<T>[]) => items.filter((item): item is T => item !== false && item !== undefined);

// Each builder skips arguments that are false or undefined. `text` and `buttons` return undefined if none are left.

export const card = (...blocks: Maybe<Block>[]): Card => present(blocks);

export function text(...lines: Maybe<Span | Line>[]): Block | undefined {
  const kept = present(lines).map((line) => (Array.isArray(line) ? line : [line]));
  return kept.length > 0 ? { kind: 'text', lines: kept } : undefined;
}

export function buttons(...candidates: Maybe<Button>[]): Block | undefined {
  const kept = present(candidates);
  return kept.length > 0 ? { kind: 'buttons', buttons: kept } : undefined;
}

export const buttonsOf = (blocks: Card): Button[] =>
  blocks.flatMap((block) => ('buttons' in block ? block.buttons : []));
export const picturesOf = (blocks: Card): Picture[] => blocks.filter((block) => block.kind === 'picture');

/** Sets each picture's `uploaded` from `uploads`, which is keyed by picture name. */
export const withUploads = (blocks: Card, uploads: Record<string, string>): Card =>
  blocks.map((block) => (block.kind === 'picture' ? { ...block, uploaded: uploads[block.name] } : block));

export const hasCell = (cells: Cell[], row: number, column: number): boolean =>
  cells.some((cell) => cell[0] === row && cell[1] === column);

export const trailOf = ({ rows, trace }: BoardBlock): Cell[] => (trace && findPath(rows, trace)) || [];

/** Writes a board in fixed-width text. Brackets mark spent tiles: a screen reader speaks neither colour nor case. */
export function boardText({ rows, spent = [] }: BoardBlock): string {
  const tile = (letter: string, row: number, column: number) =>
    hasCell(spent, row, column) ? `(${letter})` : ` ${letter} `;
  const line = (letters: string, row: number) =>
    spent.length > 0
      ? [...letters].map((letter, column) => tile(letter, row, column)).join('')
      : [...letters].join(' ');
  return rows.map(line).join('\n');
}
