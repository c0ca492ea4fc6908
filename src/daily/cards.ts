import { postName } from '../chat/action.ts';
import { type Button, buttons, type Card, card, type Picture, text } from '../chat/card.ts';
import { button, guessButton, hintButton, LEADERBOARD, MY_WORDS } from '../chat/views/buttons.ts';
import { count, listOf, meter, nameOf } from '../chat/views/phrases.ts';
import { HOW_TO_PLAY } from '../chat/views/puzzle.ts';
import { byEnough, keystoneLine, teamResult } from '../chat/views/results.ts';
import { standingLines } from '../chat/views/standings.ts';
import { formatDay } from '../game/calendar.ts';
import type { Game } from '../game/game.ts';
import { IDLE_LIMIT } from '../game/posting.ts';
import { type Recap, readRecap } from '../game/recap.ts';
import { readTeam } from '../game/team.ts';
import { drawBoard } from '../picture/board.ts';
import { findPath } from '../search/search.ts';
import { readFinders } from '../store/finds.ts';
import type { PostKey } from '../store/posts.ts';
import type { Puzzle } from '../store/puzzles.ts';
import { kindOf } from '../words/lexicon.ts';

/** A public post as it should look now. */
export async function postCard(game: Game, puzzle: Puzzle, post: PostKey): Promise<Card> {
  const stamped = (...all: Button[]) =>
    buttons(...all.map((one) => ({ ...one, action: { ...one.action, puzzle: puzzle.number, post: postName(post) } })));

  switch (post.kind) {
    case 'daily': {
      const recap = await readRecap(game, puzzle);
      return card(
        ...(recap ? recapCard(recap, puzzle) : []),
        ...(await boardCard(game, puzzle)),
        stamped(guessButton(puzzle), MY_WORDS, hintButton(puzzle), LEADERBOARD),
      );
    }
    case 'goal': {
      const { covered } = await readTeam(game.db.read, puzzle);
      const tally = ` Together you have covered ${covered} of the ${puzzle.targets.length} words in Wordtrail ${puzzle.number}${byEnough(puzzle)}.`;
      return card(text(['🎉 ', { strong: 'Team goal reached!' }, tally]), stamped(guessButton(puzzle), LEADERBOARD));
    }
    case 'farewell':
      return card(
        text(
          `Nobody has played the last ${IDLE_LIMIT} puzzles, so the daily posts have stopped. Play to bring them back.`,
        ),
        stamped({ ...button('Play', 'puzzle'), primary: true }),
      );
  }
}

async function boardCard({ db }: Game, puzzle: Puzzle): Promise<Card> {
  const { number, rows, targets, keystone } = puzzle;
  const { covered, goal } = await readTeam(db.read, puzzle);
  const finders = keystone ? await readFinders(db.read, puzzle.id, keystone) : [];
  const title = `Wordtrail ${number}`;
  const alt = `Today's board. ${rows.map((row, index) => `Row ${index + 1}: ${[...row].join(' ')}.`).join(' ')}`;
  return card(
    text(
      [{ strong: title }, ` · ${formatDay(puzzle.day)}`],
      `${HOW_TO_PLAY} Press Guess to play: only you see your words.`,
    ),
    { kind: 'picture', name: 'board.png', alt, draw: () => drawBoard({ rows, caption: title }) },
    { kind: 'board', rows },
    text(
      [`${count(targets.length, 'word')} to find. Closes `, { time: puzzle.closesAt }, '.'],
      `Team goal: ${meter(covered, goal)} ${covered >= goal ? `reached, with ${covered}` : `${covered} of ${goal}`} words` +
        byEnough(puzzle),
      keystone !== null &&
        `🗝️ Keystone (${keystoneKind(keystone, targets)}): ${finders.length > 0 ? `found by ${listOf(finders.map(nameOf), 5)}` : 'not found yet'}`,
    ),
  );
}

/** A host's word may be short, or in no dictionary, and nobody would look for either unless told. */
function keystoneKind(keystone: string, targets: string[]): string {
  const isLongest = targets.every((word) => word === keystone || word.length < keystone.length);
  return isLongest && kindOf(keystone) === 'target'
    ? 'the longest word'
    : `your host's word, of ${keystone.length} letters`;
}

function recapCard(recap: Recap, open: Puzzle): Card {
  const { puzzle, standings, team, weekWinners } = recap;
  // One of the last puzzle's words may be on the open board too.
  const isSafe = (word: string) => !open.targets.includes(word) && !open.bonus.includes(word);
  const keystone = puzzle.keystone && isSafe(puzzle.keystone) ? puzzle.keystone : undefined;
  const unfound = puzzle.targets.filter((word) => !team.finders.has(word) && word !== puzzle.keystone && isSafe(word));
  const longest = unfound.sort((a, b) => b.length - a.length).slice(0, 4);
  const winners = listOf(
    weekWinners.map(({ name }) => nameOf(name)),
    3,
  );
  return card(
    text(
      { strong: `Results of Wordtrail ${puzzle.number}` },
      ...standingLines(standings, 3),
      teamResult(recap),
      keystone !== undefined && keystoneLine(keystone),
      standings.length > 0 && longest.length > 0 && `Nobody found: ${longest.join(', ')}`,
      weekWinners[0] && `👑 Last week was won by ${winners}, with ${count(weekWinners[0].points, 'point')}.`,
    ),
    keystone !== undefined && trailPicture(puzzle, keystone),
  );
}

const trailPicture = ({ number, rows }: Puzzle, keystone: string): Picture => ({
  kind: 'picture',
  name: 'results.png',
  alt: `The board of Wordtrail ${number}, with the trail of its keystone, ${keystone}.`,
  draw: () => drawBoard({ rows, caption: `Last time: ${keystone}`, trail: findPath(rows, keystone) ?? [] }),
});
