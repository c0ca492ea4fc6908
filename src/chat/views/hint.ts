import type { Hint } from '../../game/hints.ts';
import type { Line } from '../card.ts';
import { tileAt } from './phrases.ts';

export function hintLines({ length, start, letters, more }: Hint): Line[] {
  const first: Line = [
    '💡 Hint: ',
    { strong: `${letters}…` },
    ` has ${length} letters and starts at ${tileAt(start)}.`,
  ];
  if (!more) return [first];
  return [first, ['clue' in more ? `Clue: ${more.clue}.` : `It ends at ${tileAt(more.end)}.`]];
}
