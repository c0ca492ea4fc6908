import { designDays } from '../engine/designer/days.ts';
import type { Size } from '../engine/designer/rules.ts';
import type { Language } from '../engine/words/languages.ts';
import { printBoard } from './grids.ts';

interface DesignOptions {
  language: Language;
  size: Size;
  seed?: string;
  count: number;
  json?: boolean;
}

export async function design({ count, json, ...options }: DesignOptions): Promise<void> {
  for (const board of designDays(count, options)) await printBoard(board, options.language, json);
}
