import type { Messages } from '../../messages/index.ts';
import type { Line } from '../../messages/line.ts';
import { KINDS, type Kind } from '../../rules/kinds.ts';
import type { PlayerView } from '../../rules/views.ts';
import { type Button, buttons, type Card, card, text } from '../card.ts';
import {
  anotherBoardButton,
  boardButton,
  button,
  helpButton,
  leaderboardButton,
  tiedTo,
  todayButton,
  turnButtons,
} from './buttons.ts';
import { countByLength, languageLine, spelledIn, statusLine, themeProgressLine, titleAndClueLines } from './lines.ts';

/** The most words in a list. No designed board has this many targets, but a host's own grid can. */
export const MOST_LISTED = 150;
const MOST_BONUS_LISTED = 30;

/** The parts of a player's card that differ between the kinds of puzzle. */
interface KindCard {
  heading?(say: Messages, view: PlayerView, now: number): Line;
  introduction(say: Messages, view: PlayerView): (string | false)[];
  /** Shown after Guess, Hint and Open board. */
  buttons(say: Messages, view: PlayerView): (Button | false)[];
}

const KIND_CARDS: Record<Kind, KindCard> = {
  daily: {
    introduction: (say, { points, theme }) =>
      points === 0 ? [say.puzzle.howToPlay, Boolean(theme?.title) && say.theme.rule] : [],
    buttons: (say) => [leaderboardButton(say), button(say.buttons.stats, 'stats'), helpButton(say)],
  },
  round: {
    heading: (say, { number, closesAt }, now) => say.round.heading(number, closesAt - now),
    introduction: (say, { points }) => [say.round.joined, points === 0 && say.round.rule],
    buttons: (say) => [todayButton(say)],
  },
  practice: {
    heading: (say, { copyOf, settled }) => say.practice.heading(copyOf, settled),
    introduction: (say) => [say.practice.opened],
    buttons: (say, view) => [
      !view.settled && tiedTo(view, button(say.practice.reveal, 'practice', { reveal: 'yes' })),
      !view.settled && anotherBoardButton(say, view),
      todayButton(say),
    ],
  },
};

/** Every reply about a round or a practice opens with this line. A reply about the daily has none. */
export const sideHeading = (say: Messages, view: PlayerView, now: number): Line | undefined =>
  KIND_CARDS[view.kind].heading?.(say, view, now);

/** The card of a board with one player's progress on it. */
export function puzzleCard(say: Messages, view: PlayerView, now: number, hasPage: boolean): Card {
  const { number, closesAt, rows, spent, targets, bonus, missingLengths, missed, keystone, theme, starts, hint } = view;
  const list = (words: string[], most: number) =>
    say.listOf(
      words.map((word) => spelledIn(view, word)),
      most,
    );
  const left = missed
    ? [say.recap.group(say.recap.youMissed, list(missed, Math.max(10, MOST_LISTED - targets.length)))]
    : say.puzzle.left(countByLength(missingLengths));
  const isOver = view.settled && KINDS[view.kind].playedBy === 'owner';
  const toPage = hasPage && !isOver && tiedTo(view, boardButton(say));
  return card(
    text(
      sideHeading(say, view, now) ?? say.puzzle.heading(number, closesAt - now),
      ...titleAndClueLines(say, view),
      themeLine(say, view),
      languageLine(say, view),
      ...(view.settled ? [] : KIND_CARDS[view.kind].introduction(say, view)),
    ),
    { kind: 'board', rows, spent, trace: missed && keystone?.word },
    text(
      spent.length > 0 && say.puzzle.spentTiles,
      theme && !theme.missed && theme.found.length > 0 && say.theme.found(list(theme.found, MOST_LISTED)),
      targets.length > 0 && say.puzzle.found(list(targets, MOST_LISTED)),
      bonus.length > 0 && say.puzzle.bonus(list(bonus, MOST_BONUS_LISTED)),
      ...(missingLengths.length > 0 ? left : [say.puzzle.allFound]),
      starts && say.puzzle.starts(starts.byLetter),
      ...(hint ? say.hint.lines(hint) : []),
    ),
    text(statusLine(say, view)),
    buttons(...turnButtons(say, view), toPage, ...KIND_CARDS[view.kind].buttons(say, view)),
  );
}

/** The player's progress on the theme or, once the puzzle is over, the whole theme. */
function themeLine(say: Messages, view: PlayerView): Line | undefined {
  if (!view.theme?.missed) return themeProgressLine(say, view);
  const { title, link, found, missed } = view.theme;
  return say.theme.revealed({ title, link, words: [...found, ...missed].sort().map((word) => spelledIn(view, word)) });
}
