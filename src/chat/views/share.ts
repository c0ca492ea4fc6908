import type { PlayMessages } from '../../messages/index.ts';
import type { Line } from '../../messages/line.ts';
import { shapeOf } from '../../rules/shape.ts';
import type { PlayerView } from '../../rules/views.ts';

import { dotted } from './lines.ts';

const SHADES = ['⬜', '🟨', '🟧', '🟥'];

/** A player's progress for sharing in public, which gives away no letter of the board. */
export function shareLines(say: PlayMessages, name: string | null, view: PlayerView): Line[] {
  const { number, rows, targets, team, keystone, theme, streak, unranked } = view;
  const shape = shapeOf(rows, view.inOrderFound);
  const tiles = shape.flat().some(Boolean) ? shape.map((row) => [row.map((shade) => SHADES[shade]).join('')]) : [];
  const stars = theme && '⭐'.repeat(theme.found.length) + '☆'.repeat(theme.words - theme.found.length);
  const progress = dotted(
    [keystone?.word && '🗝️', stars].filter(Boolean).join(' '),
    say.progress.words(targets.length, team.targets),
    streak > 1 && `🔥 ${streak}`,
    unranked && say.progress.unranked,
  );
  const title = theme?.title ?? view.title;
  return [[...say.share.heading(name, number), title ? ` · ${say.theme.title(title)}` : ''], ...tiles, [progress]];
}
