import type { Messages } from '../../messages/index.ts';
import type { PlayerView } from '../../rules/views.ts';
import { buttons, type Card, card, text } from '../card.ts';
import { boardButton, button, guessButton, hintButton, leaderboardButton } from './buttons.ts';
import { statusLine } from './lines.ts';

/** Above any designed board's targets. Only a host's own grid can hold more. */
export const MOST_LISTED = 150;
const MOST_BONUS_LISTED = 30;

/** The board as one player has it. */
export function puzzleCard(say: Messages, view: PlayerView, now: number, hasPage: boolean): Card {
  const { number, closesAt, rows, spent, targets, bonus, missingLengths, points, starts, hint } = view;
  return card(
    text(say.puzzle.heading(number, closesAt - now), points === 0 && say.puzzle.howToPlay),
    { kind: 'board', rows, spent },
    text(
      spent.length > 0 && say.puzzle.spentTiles,
      targets.length > 0 && say.puzzle.found(say.listOf(targets, MOST_LISTED)),
      bonus.length > 0 && say.puzzle.bonus(say.listOf(bonus, MOST_BONUS_LISTED)),
      missingLengths.length > 0 ? say.puzzle.left(grouped(missingLengths)) : say.puzzle.allFound,
      starts && say.puzzle.starts(starts.byLetter),
      ...(hint ? say.hint.lines(hint) : []),
    ),
    text(statusLine(say, view)),
    buttons(
      guessButton(say, view),
      hintButton(say, view),
      hasPage && boardButton(say),
      leaderboardButton(say),
      button(say.buttons.stats, 'stats'),
      button(say.buttons.help, 'help'),
    ),
  );
}

const grouped = (lengths: number[]) =>
  [...new Set(lengths)].map((length) => ({ length, words: lengths.filter((other) => other === length).length }));
