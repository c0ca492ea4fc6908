import { useEffect } from 'preact/hooks';
import { spelledIn } from '../../../chat/views/lines.ts';
import type { Cell } from '../../../engine/search/grid.ts';
import type { PlayerView } from '../../../rules/views.ts';
import { flyToList, shake, vibrate } from '../browser/motion.ts';
import { state } from '../state.ts';

/** Answers each verdict with movement and a vibration: a refused word's tiles shake, and a find flies to the list. */
export function useFeedback(view: PlayerView, tileAt: (cell: Cell) => Element | undefined): void {
  const { notice } = state;
  useEffect(() => {
    if (!notice?.trail) return;
    const { tone, trail, diagonal, found } = notice;
    const tiles = (diagonal ? [diagonal] : trail).flatMap((cell) => tileAt(cell) ?? []);
    if (tone === 'refused') {
      shake(tiles);
      vibrate('refusal');
    } else if (found) {
      const lastTile = tiles.at(-1);
      if (lastTile) flyToList(found, spelledIn(view, found), lastTile);
      vibrate(tone === 'triumph' ? 'triumph' : 'find');
    }
  }, [notice]);
}
