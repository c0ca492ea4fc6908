// The cards of a daily's public posts.

import { findPath } from '../../engine/search/search.ts';
import type { Messages } from '../../messages/index.ts';
import { drawBoard, titleToDraw } from '../../picture/board.ts';
import type { ChannelView, LastPuzzle, RevealedKeystone } from '../../rules/views.ts';
import { type Button, buttons, type Card, card, type Picture, text } from '../card.ts';
import {
  boardButton,
  guessButton,
  helpButton,
  hintButton,
  leaderboardButton,
  myWordsButton,
  playButton,
} from './buttons.ts';
import {
  finishersLine,
  languageLine,
  meter,
  standingLines,
  teamResultLine,
  themeHeadingLine,
  themeResultLines,
  titleAndClueLines,
} from './lines.ts';

/** After this many dailies a channel knows the rules, so its posts shorten them to one line. */
const PUZZLES_WITH_RULES = 3;

export const farewellCard = (say: Messages): Card => card(text(say.daily.farewell), buttons(playButton(say)));

export const goalCard = (say: Messages, { number, team }: ChannelView, hasPage: boolean): Card =>
  card(text(say.daily.goalReached(number, team)), buttons(...playButtons(say, hasPage), leaderboardButton(say)));

export function dailyCard(say: Messages, view: ChannelView, hasPage: boolean): Card {
  const knowsRules = view.number > PUZZLES_WITH_RULES;
  const help = knowsRules && helpButton(say);
  const fullRules = hasPage ? say.daily.howToPlayWithPage : say.daily.howToPlay;
  return card(
    ...boardCard(say, view, knowsRules ? say.daily.shortRule : fullRules),
    ...(view.last ? resultsCard(say, view.last, view) : []),
    view.newSeason && seasonBlock(say, view.newSeason),
    buttons(...playButtons(say, hasPage), myWordsButton(say), hintButton(say), leaderboardButton(say), help),
  );
}

function playButtons(say: Messages, hasPage: boolean): Button[] {
  const guess = { ...guessButton(say), primary: !hasPage };
  return hasPage ? [{ ...boardButton(say), primary: true }, guess] : [guess];
}

function boardCard(say: Messages, view: ChannelView, rules: string): Card {
  const { daily } = say;
  const { number, day, rows, closesAt, team, players, keystone, theme, solvers } = view;
  const title = titleToDraw(theme?.title ?? '');
  const draw = () => drawBoard({ rows, caption: daily.title(number), title: title && say.theme.title(title) });
  // A channel that has played since before themes needs the theme's rule too.
  const isThemeNew = Boolean(theme?.title) && (number <= PUZZLES_WITH_RULES || !view.last?.theme);
  return card(
    text(
      daily.heading(number, day),
      ...titleAndClueLines(say, view),
      themeHeadingLine(say, theme),
      languageLine(say, view),
    ),
    { kind: 'picture', name: 'board.png', alt: daily.boardAlt(rows), draw },
    { kind: 'board', rows },
    text(
      [`${daily.playing(players)} `, ...daily.closes(team.targets, closesAt)],
      daily.teamGoal(meter(team.covered, team.goal), team),
      keystone && daily.keystone(keystone.isHostsWord, keystone.length, keystone.finders),
      solvers.length > 0 && say.theme.solvedBy(solvers),
      rules,
      isThemeNew && say.theme.rule,
    ),
  );
}

function resultsCard(say: Messages, last: LastPuzzle, { weekWinners, monthWinners }: ChannelView): Card {
  const { number, standings, team, keystone, unfound } = last;
  const names = (winners: typeof weekWinners) => winners.map(({ name }) => name);
  return card(
    text(
      { strong: say.daily.results(number) },
      finishersLine(say, standings),
      ...standingLines(say, standings, 'channel'),
      teamResultLine(say, standings.players, team),
      ...themeResultLines(say, last, standings.players),
      keystone && say.recap.keystone(keystone),
      unfound.length > 0 && say.daily.unfound(unfound),
      weekWinners[0] && say.daily.weekWon(names(weekWinners), weekWinners[0].points),
      monthWinners[0] && say.daily.monthWon(names(monthWinners), monthWinners[0].points),
    ),
    keystone && trailPicture(say, last, keystone),
  );
}

const seasonBlock = (say: Messages, { season, ended, standings }: NonNullable<ChannelView['newSeason']>) =>
  text(
    say.season.finalTable(ended),
    ...standingLines(say, standings, 'channel'),
    standings.players === 0 && say.leaderboard.nobodyScored,
    say.season.begins(season),
  );

function trailPicture({ daily }: Messages, { number, rows }: LastPuzzle, { word, spelled }: RevealedKeystone): Picture {
  const draw = () => drawBoard({ rows, caption: daily.trailCaption(spelled), trail: findPath(rows, word) ?? [] });
  return { kind: 'picture', name: 'results.png', alt: daily.trailAlt(number, spelled), draw };
}
