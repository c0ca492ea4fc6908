import { sizeLike } from '../../engine/designer/rules.ts';
import type { Messages } from '../../messages/index.ts';
import { KINDS } from '../../rules/kinds.ts';
import { boardHashOf } from '../../rules/puzzle.ts';
import { SCORING_BONUS_WORDS } from '../../rules/scoring.ts';
import type { PlayerView } from '../../rules/views.ts';
import type { Action } from '../action.ts';
import type { Button } from '../card.ts';

export const button = (label: string, command: string, options?: Record<string, string>): Button => ({
  label,
  action: { command, options },
});

type PuzzleIdentity = Pick<PlayerView, 'id' | 'kind' | 'number' | 'rows'>;

/** Ties a button to one puzzle, so that a later press cannot act on a board that the player has not seen. */
export function tiedTo({ id, kind, number, rows }: PuzzleIdentity, { action, ...rest }: Button): Button {
  const name: Partial<Action> = KINDS[kind].namedBy === 'number' ? { puzzle: number } : { puzzleId: id };
  return { ...rest, action: { ...action, ...name, board: boardHashOf({ rows }) } };
}

export const guessButton = (say: Messages): Button => ({ ...button(say.buttons.guess, 'guess'), primary: true });
export const hintButton = (say: Messages): Button => button(say.buttons.hint, 'hint');
export const boardButton = (say: Messages): Button => button(say.buttons.openBoard, 'board');
export const myWordsButton = (say: Messages): Button => button(say.buttons.myWords, 'puzzle');
export const leaderboardButton = (say: Messages): Button => button(say.buttons.leaderboard, 'leaderboard');
export const defineButton = (say: Messages): Button => button(say.buttons.define, 'define');
export const helpButton = (say: Messages): Button => button(say.buttons.help, 'help');
export const shareButton = (say: Messages): Button => ({ ...button(say.buttons.share, 'share'), isEssential: true });
export const playButton = (say: Messages): Button => ({ ...button(say.buttons.play, 'puzzle'), primary: true });
export const todayButton = (say: Messages): Button => ({ ...button(say.past.toToday, 'puzzle'), isEssential: true });

export const joinButton = (say: Messages, round: Omit<PuzzleIdentity, 'kind'>): Button =>
  tiedTo({ ...round, kind: 'round' }, { ...button(say.round.join(round.number), 'round'), isEssential: true });

export const anotherBoardButton = (say: Messages, { rows }: PlayerView): Button =>
  button(say.practice.another, 'practice', { size: String(sizeLike(rows)) });

/** Returns the buttons for the next turn: Guess and Hint, or other things to do once the player has finished. */
export function turnButtons(say: Messages, view: PlayerView): (Button | false)[] {
  const { hints, playedBy } = KINDS[view.kind];
  if (hints === 'none') return [tiedTo(view, guessButton(say))];
  if (playedBy === 'owner' && view.settled) return [{ ...anotherBoardButton(say, view), primary: true }];
  if (view.missingLengths.length > 0) return [tiedTo(view, guessButton(say)), tiedTo(view, hintButton(say))];
  return [
    { ...button(say.practice.start, 'practice'), primary: true, isEssential: true },
    view.unranked !== 'excluded' && shareButton(say),
    view.bonus.length < SCORING_BONUS_WORDS && tiedTo(view, { ...guessButton(say), primary: false }),
  ];
}

/** Returns the button to the player's words in this puzzle and, on a side board, the button back to the daily. */
export function backButtons(say: Messages, view: PlayerView): Button[] {
  if (view.kind === 'daily') return [myWordsButton(say)];
  return [tiedTo(view, button(say.buttons.myWords, view.kind)), todayButton(say)];
}
