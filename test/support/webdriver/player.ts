// A player at the page in a WebDriver session, with eyes, a mouse and keys.
import { expect } from 'vitest';
import { findPath } from '../../../src/engine/search/search.ts';
import { fail } from '../stages/stage.ts';
import { KEYS, type Session } from './client.ts';

export function playerIn(session: Session) {
  /** The text of the first element that matches, or null if none does. */
  const textOf = (selector: string) =>
    session.run((wanted) => document.querySelector(wanted)?.textContent.replace(/\s+/g, ' ').trim() ?? null, selector);

  /** The letters as they stand on the screen, and the middle of each one's tile. */
  const look = () =>
    session.run(() =>
      [...document.querySelectorAll('[role=row]')].map((row) =>
        [...row.querySelectorAll('[role=gridcell]')].map((tile) => {
          const { x, y, width, height } = tile.getBoundingClientRect();
          return { letter: tile.textContent.charAt(0), x: x + width / 2, y: y + height / 2 };
        }),
      ),
    );

  return {
    textOf,
    status: () => textOf('.message [role=status]'),

    /** Waits for the dialog that a first visit is shown, and presses its button. */
    async closeWelcome() {
      const button = 'dialog[open] button.primary';
      await expect.poll(() => textOf(button)).not.toBeNull();
      await session.click(button);
      await expect.poll(() => textOf('dialog[open]')).toBeNull();
    },

    /** Presses Escape until no dialog is open. */
    async closeDialogs() {
      async function pressEscapeIfOpen() {
        const dialog = await textOf('dialog[open]');
        if (dialog !== null) await session.type(KEYS.Escape);
        return dialog;
      }
      await expect.poll(pressEscapeIfOpen).toBeNull();
    },

    async drag(word: string) {
      const tiles = await look();
      const rows = tiles.map((row) => row.map(({ letter }) => letter).join(''));
      const cells = findPath(rows, word) ?? fail(`no ${word} here`);
      await session.drag(cells.map(([row, column]) => tiles[row][column]));
    },
    type: (word: string) => session.type(word.toLowerCase() + KEYS.Enter),
  };
}
