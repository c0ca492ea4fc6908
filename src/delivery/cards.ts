import { buttons, type Card, card, type Picture, text } from '../chat/card.ts';
import {
  boardButton,
  guessButton,
  helpButton,
  hintButton,
  leaderboardButton,
  myWordsButton,
  playButton,
} from '../chat/views/buttons.ts';
import {
  billingLines,
  finishersLine,
  languageLine,
  meter,
  standingLines,
  teamResultLine,
} from '../chat/views/lines.ts';
import type { Messages } from '../messages/index.ts';
import { drawBoard } from '../picture/board.ts';
import type { ChannelView, LastPuzzle } from '../rules/views.ts';
import { findPath } from '../search/search.ts';
import type { Post } from '../store/posts.ts';

/** After this many puzzles a channel knows the rules, and one line will do. */
const PUZZLES_WITH_RULES = 3;

/** One of a daily's public posts, as it should look now. */
export function dailyCard(say: Messages, view: ChannelView, kind: Post['kind'], hasPage: boolean): Card {
  const waysToPlay = hasPage
    ? [
        { ...boardButton(say), primary: true },
        { ...guessButton(say), primary: false },
      ]
    : [guessButton(say)];
  if (kind === 'farewell') return card(text(say.daily.farewell), buttons(playButton(say)));
  if (kind === 'goal') {
    return card(text(say.daily.goalReached(view.number, view.team)), buttons(...waysToPlay, leaderboardButton(say)));
  }
  const knowsRules = view.number > PUZZLES_WITH_RULES;
  const fullRules = hasPage ? say.daily.howToPlayWithPage : say.daily.howToPlay;
  return card(
    ...boardCard(say, view, knowsRules ? say.daily.shortRule : fullRules),
    ...(view.last ? resultsCard(say, view.last, view) : []),
    view.newSeason && seasonBlock(say, view.newSeason),
    buttons(...waysToPlay, myWordsButton(say), hintButton(say), leaderboardButton(say), knowsRules && helpButton(say)),
  );
}

function boardCard(say: Messages, view: ChannelView, rules: string): Card {
  const { daily } = say;
  const { number, day, rows, closesAt, team, players, keystone } = view;
  const draw = () => drawBoard({ rows, caption: daily.title(number) });
  return card(
    text(daily.heading(number, day), ...billingLines(say, view), languageLine(say, view)),
    { kind: 'picture', name: 'board.png', alt: daily.boardAlt(rows), draw },
    { kind: 'board', rows },
    text(
      [`${daily.playing(players)} `, ...daily.closes(team.targets, closesAt)],
      daily.teamGoal(meter(team.covered, team.goal), team),
      keystone && daily.keystone(keystone.isHostsWord, keystone.length, keystone.finders),
      rules,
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
      keystone && say.recap.keystone(keystone),
      unfound.length > 0 && say.daily.unfound(unfound),
      weekWinners[0] && say.daily.weekWon(names(weekWinners), weekWinners[0].points),
      monthWinners[0] && say.daily.monthWon(names(monthWinners), monthWinners[0].points),
    ),
    keystone && trailPicture(say, last, keystone.word),
  );
}

const seasonBlock = (say: Messages, { season, ended, standings }: NonNullable<ChannelView['newSeason']>) =>
  text(
    say.season.finalTable(ended),
    ...standingLines(say, standings, 'channel'),
    standings.players === 0 && say.leaderboard.nobodyScored,
    say.season.begins(season),
  );

const trailPicture = ({ daily }: Messages, { number, rows }: LastPuzzle, keystone: string): Picture => ({
  kind: 'picture',
  name: 'results.png',
  alt: daily.trailAlt(number, keystone),
  draw: () => drawBoard({ rows, caption: daily.trailCaption(keystone), trail: findPath(rows, keystone) ?? [] }),
});
