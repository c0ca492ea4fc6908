import { postName } from '../chat/action.ts';
import { type Button, buttons, type Card, card, type Picture, text } from '../chat/card.ts';
import {
  boardButton,
  guessButton,
  hintButton,
  leaderboardButton,
  myWordsButton,
  playButton,
} from '../chat/views/buttons.ts';
import { meter, standingLines, teamResultLine } from '../chat/views/lines.ts';
import type { Messages } from '../messages/index.ts';
import { drawBoard } from '../picture/board.ts';
import type { ChannelView, LastPuzzle } from '../rules/views.ts';
import { findPath } from '../search/search.ts';
import type { PostKey } from '../store/posts.ts';

/** A public post as it should look now. */
export function postCard(say: Messages, view: ChannelView, post: PostKey, hasPage: boolean): Card {
  const stamped = (...all: Button[]) =>
    buttons(...all.map((one) => ({ ...one, action: { ...one.action, puzzle: view.number, post: postName(post) } })));

  const waysToPlay = hasPage
    ? [
        { ...boardButton(say), primary: true },
        { ...guessButton(say, view), primary: false },
      ]
    : [guessButton(say, view)];

  switch (post.kind) {
    case 'daily':
      return card(
        ...(view.last ? resultsCard(say, view.last, view.weekWinners) : []),
        ...boardCard(say, view, hasPage),
        stamped(...waysToPlay, myWordsButton(say), hintButton(say, view), leaderboardButton(say)),
      );
    case 'goal':
      return card(text(say.daily.goalReached(view.number, view.team)), stamped(...waysToPlay, leaderboardButton(say)));
    case 'farewell':
      return card(text(say.daily.farewell), stamped(playButton(say)));
  }
}

function boardCard({ daily }: Messages, view: ChannelView, hasPage: boolean): Card {
  const { number, day, rows, closesAt, team, keystone } = view;
  const draw = () => drawBoard({ rows, caption: daily.title(number) });
  return card(
    text(daily.heading(number, day), hasPage ? daily.howToPlayWithPage : daily.howToPlay),
    { kind: 'picture', name: 'board.png', alt: daily.boardAlt(rows), draw },
    { kind: 'board', rows },
    text(
      daily.closes(team.targets, closesAt),
      daily.teamGoal(meter(team.covered, team.goal), team),
      keystone && daily.keystone(keystone.isHostsWord, keystone.length, keystone.finders),
    ),
  );
}

function resultsCard(say: Messages, last: LastPuzzle, weekWinners: ChannelView['weekWinners']): Card {
  const { number, standings, team, keystone, unfound } = last;
  const winners = weekWinners.map(({ name }) => name);
  return card(
    text(
      { strong: say.daily.results(number) },
      ...standingLines(say, standings, 'channel'),
      teamResultLine(say, standings.players, team),
      keystone && say.recap.keystone(keystone),
      unfound.length > 0 && say.daily.unfound(unfound),
      weekWinners[0] && say.daily.weekWon(winners, weekWinners[0].points),
    ),
    keystone && trailPicture(say, last, keystone.word),
  );
}

const trailPicture = ({ daily }: Messages, { number, rows }: LastPuzzle, keystone: string): Picture => ({
  kind: 'picture',
  name: 'results.png',
  alt: daily.trailAlt(number, keystone),
  draw: () => drawBoard({ rows, caption: daily.trailCaption(keystone), trail: findPath(rows, keystone) ?? [] }),
});
