// The cards of a daily's public posts.

import { findPath } from '../../engine/search/search.ts';
import type { Messages } from '../../messages/index.ts';
import { drawBoard, titleToDraw } from '../../picture/board.ts';
import type { ChannelView, LastPuzzle } from '../../rules/post-view.ts';
import { hasReachedGoal } from '../../rules/team-goal.ts';
import type { RevealedKeystone } from '../../rules/views.ts';
import type { DailyView } from '../../sessions/index.ts';
import { type Button, buttons, type Card, card, type Picture, text } from '../card.ts';
import {
  boardButton,
  button,
  guessButton,
  helpButton,
  hintButton,
  leaderboardButton,
  myWordsButton,
  playButton,
} from './buttons.ts';
import {
  languageLine,
  meter,
  stillNeededLine,
  teamResultLine,
  teamStreakLine,
  themeHeadingLine,
  titleAndClueLines,
} from './lines.ts';
import { finishersLine, standingLines } from './standings.ts';
import { teamScoresLine, teamWinnersLine } from './teams.ts';

/** A channel's first dailies give the basic rule. After those, the rules are only behind the Help button. */
const PUZZLES_WITH_RULES = 3;

export const farewellCard = (say: Messages): Card => card(text(say.daily.farewell), buttons(playButton(say)));

export const goalCard = (say: Messages, { number, team }: ChannelView, hasPage: boolean): Card =>
  card(text(say.daily.goalReached(number, team)), buttons(...playButtons(say, hasPage), leaderboardButton(say)));

/** The post must fit a phone's screen, so a line that has nothing to report is left out. */
export function dailyCard(say: Messages, view: DailyView, hasPage: boolean): Card {
  const finalTable = view.newSeason && button(say.season.finalTableButton, 'leaderboard', { period: 'last season' });
  return card(
    ...boardCard(say, view),
    ...(view.last ? resultsCard(say, view.last, view) : []),
    view.newSeason && seasonBlock(say, view.newSeason),
    buttons(
      ...playButtons(say, hasPage),
      myWordsButton(say),
      hintButton(say),
      leaderboardButton(say),
      finalTable,
      helpButton(say),
    ),
  );
}

function playButtons(say: Messages, hasPage: boolean): Button[] {
  const guess = { ...guessButton(say), primary: !hasPage };
  return hasPage ? [{ ...boardButton(say), primary: true }, guess] : [guess];
}

function boardCard(say: Messages, view: DailyView): Card {
  const { daily } = say;
  const { number, day, rows, closesAt, team, players, keystone, theme, solvers } = view;
  const title = titleToDraw(theme?.title ?? '');
  const draw = () => drawBoard({ rows, caption: daily.title(number), title: title && say.theme.title(title) });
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
      daily.status(team.targets, players, closesAt, view.settled),
      daily.teamGoal(meter(team.covered, team.goal), team),
      stillNeededLine(say, view),
      teamScoresLine(say, view.teams),
      keystone?.isHostsWord && daily.hostsKeystone(keystone.length),
      keystone && keystone.finders.length > 0 && daily.keystoneFoundBy(keystone.finders),
      solvers.length > 0 && say.theme.solvedBy(solvers),
      number <= PUZZLES_WITH_RULES && daily.shortRule,
    ),
  );
}

function resultsCard(say: Messages, last: LastPuzzle, { weekWinners, monthWinners, honours, teams }: DailyView): Card {
  const { number, podium, team, theme, keystone, unfound } = last;
  const { daily } = say;
  const streak = teamStreakLine(say, last.teamStreak);
  const isStreakNews = streak !== false && hasReachedGoal(team);
  return card(
    text(
      { strong: daily.results(number) },
      streak,
      !isStreakNews && teamResultLine(say, podium.players, team),
      finishersLine(say, podium),
      ...podium.steps.map(daily.step),
      podium.others.names.length + podium.others.more > 0 && daily.others(podium.others),
      teamWinnersLine(say, teams),
      ...honours.awarded.map(say.honours.line),
      theme && say.theme.revealed(theme),
      // The review of the week takes the room of the keystone's meaning and the unfound words. The recap has both.
      keystone && say.recap.keystone(honours.week ? { ...keystone, meaning: undefined } : keystone),
      !honours.week && unfound.length > 0 && daily.unfound(unfound),
      weekWinners.length > 0 && daily.weekWon(weekWinners),
      honours.week && say.honours.week(honours.week),
      monthWinners.length > 0 && daily.monthWon(monthWinners),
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
