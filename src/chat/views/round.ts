// The cards of a round's post and of its results.
import type { Messages } from '../../messages/index.ts';
import type { RoundView } from '../../rules/rounds.ts';
import { type Button, buttons, type Card, card, text } from '../card.ts';
import { button, tiedTo, todayButton } from './buttons.ts';
import { themeHeadingLine } from './lines.ts';
import { finishersLine, standingLines } from './standings.ts';

/** A round's post has no picture, because an upload can take seconds. */
export function roundPostCard(say: Messages, view: RoundView, now: number): Card {
  const { number, minutes, targets, closesAt, rows, theme, standings } = view;
  const board = card(text(say.round.postHeading(number, minutes, targets), themeHeadingLine(say, theme)), {
    kind: 'board',
    rows,
  });
  const seeResults = button(say.round.seeResults, 'round');
  if (now >= closesAt) return card(...board, text(say.round.over(number)), buttons(seeResults));
  return card(
    ...board,
    text(say.round.ends(closesAt), say.round.rule),
    standings.players > 0 && text({ strong: say.round.scoresSoFar }, ...standingLines(say, standings, 'channel')),
    buttons({ ...button(say.buttons.play, 'round'), primary: true }),
  );
}

export function resultCard(say: Messages, view: RoundView, to: 'you' | 'channel'): Card {
  const { number, minutes, rows, standings, result } = view;
  const back = to === 'you' && todayButton(say);
  if (!result) return card(text(`${say.round.over(number)} ${say.round.resultsSoon}`), buttons(back));

  const wholeTable = standings.pages > 1 && roundPageButton(say.leaderboard.wholeTable, view, 1);
  const again = { minutes: String(minutes), size: String(rows.length) };
  return card(
    text(
      ['🏁 ', { strong: say.round.results(number) }],
      finishersLine(say, standings),
      ...standingLines(say, standings, to),
      standings.players === 0 && say.leaderboard.nobodyScored,
      standings.players > 1 && say.round.doubling,
    ),
    text(
      ...result.bestWords.map(say.round.bestWord),
      result.theme && say.theme.revealed(result.theme),
      result.keystone && say.recap.keystone(result.keystone),
    ),
    { kind: 'board', rows, trace: result.keystone?.word },
    buttons({ ...button(say.round.rematch, 'round', again), primary: true }, wholeTable, back),
  );
}

/** A button to one page of a round's standings. */
export const roundPageButton = (label: string, round: RoundView, page: number): Button =>
  tiedTo({ ...round, kind: 'round' }, button(label, 'leaderboard', { page: String(page) }));
