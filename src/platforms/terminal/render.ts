import { styleText } from 'node:util';
import wrapAnsi from 'wrap-ansi';
import type { Action } from '../../chat/action.ts';
import {
  type Block,
  type BoardBlock,
  type Button,
  boardText,
  type Card,
  hasCell,
  type Span,
  trailOf,
} from '../../chat/card.ts';
import { commandIn, commandLineIn, type Language, optionIn, valueIn } from '../../chat/platform.ts';

type Format = Parameters<typeof styleText>[0];
type Paint = (format: Format, text: string) => string;

/** Removes control characters, which could move the cursor or recolour the screen. */
const escapeText = (text: string) => text.replace(/\p{Cc}/gu, '');

/** A label and its colon. French puts a no-break space between them. */
export const labelled = (label: string, language: Language): string => `${label}${language === 'fr' ? '\u00a0:' : ':'}`;

function spanText(span: Span, paint: Paint, language: Language, locale?: string): string {
  if (typeof span === 'string') return escapeText(span);
  if ('strong' in span) return paint('bold', escapeText(span.strong));
  if ('time' in span) {
    if (span.isSoon) return new Date(span.time).toLocaleTimeString(locale);
    const format = { weekday: 'long', hour: '2-digit', minute: '2-digit', timeZoneName: 'short' } as const;
    return new Date(span.time).toLocaleString(locale, format);
  }
  if ('channel' in span) return span.channel;
  if ('command' in span) return paint('cyan', `/${commandLineIn(span.command, span.language ?? 'en')}`);
  return `${labelled(span.label, language)} ${span.link}`;
}

/** Draws a trail with arrows between its tiles, so that it can be read without colour. */
function trailText(board: BoardBlock, paint: Paint): string {
  const trail = trailOf(board);
  const stepAt = (row: number, column: number) => trail.findIndex((cell) => cell[0] === row && cell[1] === column);
  const arrow = (from: number, to: number, [forward, back]: string) =>
    from >= 0 && to >= 0 && Math.abs(to - from) === 1 ? paint('yellow', (to > from ? forward : back) ?? '') : ' ';
  const lines = board.rows.flatMap((letters, row) => {
    const tiles = [...letters].map((letter, column) => {
      const tile = hasCell(trail, row, column) ? paint('bold', paint('yellow', letter)) : letter;
      return `${tile} ${arrow(stepAt(row, column), stepAt(row, column + 1), '→←')} `;
    });
    const below = [...letters].map((_, column) => `${arrow(stepAt(row, column), stepAt(row + 1, column), '↓↑')}   `);
    return [tiles.join(''), below.join('')];
  });
  return lines.slice(0, -1).join('\n');
}

function boardLines(board: BoardBlock, paint: Paint): string {
  const text = board.trace ? trailText(board, paint) : boardText(board).replace(/\(.\)/g, (tile) => paint('dim', tile));
  return text.replace(/^/gm, '    ').replace(/ +$/gm, '');
}

function commandLineOf({ command, options = {} }: Action, language: Language): string {
  const values = Object.entries(options).map(
    ([name, value]) => `${optionIn(name, language)}:${valueIn(value, language) || '…'}`,
  );
  return [`/${commandIn(command, language)}`, ...values].join(' ');
}

/** Shows each button as the command to type. A reply's buttons with no options are left out, unless essential. */
function buttonLines(buttons: Button[], paint: Paint, language: Language): string {
  const worthShowing = buttons.filter(({ action, isEssential }) => isEssential || action.options || action.post);
  return worthShowing
    .map(({ label, action }) => paint('dim', `${labelled(label, language)} ${commandLineOf(action, language)}`))
    .join('\n');
}

/** Breaks a line between words. wrap-ansi drops the line's indentation, so it is put back. */
function wrap(line: string, columns?: number): string {
  if (!columns) return line;
  const indent = ' '.repeat(line.search(/[^ ]|$/));
  // One column is spare, since terminals disagree about the width of an emoji.
  return indent + wrapAnsi(line, columns - indent.length - 1);
}

interface Screen {
  colour: boolean;
  columns?: number;
  /** The locale in which times are written. */
  locale?: string;
  /** The language in which buttons' commands are written. */
  language?: Language;
}

export function renderCard(card: Card, { colour, columns, locale, language = 'en' }: Screen): string {
  const paint: Paint = (format, text) => (colour ? styleText(format, text, { validateStream: false }) : text);
  const blockText = (block: Block) => {
    if (block.kind === 'board') return boardLines(block, paint);
    if (block.kind === 'buttons') return buttonLines(block.buttons, paint, language);
    if (block.kind === 'link') return paint('cyan', block.url);
    if (block.kind === 'picture') return '';
    const lines = block.lines.map((line) => line.map((span) => spanText(span, paint, language, locale)).join(''));
    return lines.map((line) => wrap(line, columns)).join('\n');
  };
  return card.map(blockText).filter(Boolean).join('\n\n');
}
