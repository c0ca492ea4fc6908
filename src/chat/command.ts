import type { Game } from '../game/game.ts';
import type { Seat } from '../game/seats.ts';
import type { Puzzle } from '../store/puzzles.ts';
import { type Block, card } from './card.ts';
import type { Monitor } from './monitor.ts';
import type { Option } from './options.ts';
import type { Call, Reply } from './platform.ts';

/** How the latest daily post of a puzzle fared. */
export type Delivered = { kind: 'posted' | 'delayed' | 'unknown' | 'failed' } | { kind: 'refused'; remedy: string };

export interface Deps {
  game: Game;
  monitor: Monitor;
  commands: Command[];
  awaitPost(puzzle: Puzzle): Promise<Delivered>;
}

export interface Context extends Deps {
  call: Call;
  seat: Seat;
  /** When the call was received. */
  at: number;
}

export interface Command<Values = Record<string, unknown>> {
  name: string;
  summary: string;
  /** In the order that they are typed. */
  options: { [Name in keyof Values]-?: Option<NonNullable<Values[Name]>> };
  hosts?: boolean;
  /** Acknowledged first and answered later. */
  slow?: boolean;
  /** Has a slash command of its own even where names are scarce. */
  shortcut?: boolean;
  /** What to show when a required option is missing. The field takes the place of its main button. */
  form?(context: Context): Promise<Reply>;
  run(context: Context, values: Values): Promise<Reply>;
}

/** Checks a command against its own values, which dispatch reads with its own options. */
export const command = <Values extends object>(definition: Command<Values>) => definition as unknown as Command;

export const toYou = (...blocks: (Block | false | undefined)[]): Reply => ({ to: 'you', card: card(...blocks) });
