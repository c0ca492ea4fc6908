// The lines of a table of standings. The web page uses some too.

import type { Messages, PlayMessages } from '../../messages/index.ts';
import type { Line } from '../../messages/line.ts';
import type { Unranked } from '../../rules/puzzle.ts';
import { isPlaced, type Measure, PODIUM_LINES, type Standing, type Standings } from '../../rules/rankings/standings.ts';

import { dotted } from './lines.ts';

/** A standing's figure, with what broke its tie. */
const figureOf = ({ leaderboard }: PlayMessages, { points, tieBreak }: Standing, of: Measure = 'points'): string =>
  dotted(leaderboard.figures[of](points), tieBreak && leaderboard.tieBreak(tieBreak));

/** Explains the tie-breaks, if one decided any of the lines. */
export const tieBreakNote = ({ leaderboard }: PlayMessages, lines: (Standing | undefined)[]) =>
  lines.some((standing) => standing?.tieBreak) && leaderboard.tieRule;

/** Lists the standings. Only a private reply (`to` is 'you') highlights or adds the reader's own line. */
export function standingLines(
  say: Messages,
  standings: Standings,
  to: 'you' | 'channel',
  of: Measure | 'teams' = 'points',
) {
  const { leaderboard } = say;
  const { top, tied } = standings;
  const you = to === 'you' ? standings.you : undefined;
  const measure = of === 'teams' ? 'points' : of;
  function line(standing: Standing): Line {
    const isYours = standing.isYou && to === 'you';
    const yours = of === 'teams' ? say.teams.yours : leaderboard.you;
    const text = leaderboard.standing(
      standing.place,
      isYours ? yours(standing.name) : standing.name,
      figureOf(say, standing, measure),
    );
    return [isYours ? { strong: text } : text];
  }
  return [
    ...top.map(line),
    tied && leaderboard.tied(tied.players, leaderboard.figures[measure](tied.points)),
    you && line(you),
    tieBreakNote(say, [...top, you]),
  ];
}

/** Returns the note for a reader who is not in the standings. `isOver` means that it is too late to join them. */
export function standingsNote(
  say: PlayMessages,
  standings: Standings,
  isOver: boolean,
  unranked?: Unranked,
  of: Measure = 'points',
) {
  const { leaderboard } = say;
  if (isOver)
    return standings.players === 0 && (of === 'themes' ? say.theme.nobodySolvedAny : leaderboard.nobodyScored);
  if (isPlaced(standings)) return false;
  if (unranked) return leaderboard.unranked[unranked];
  if (of !== 'points') return leaderboard.toJoin[of];
  return standings.players > 0 ? leaderboard.join : leaderboard.empty;
}

/** Returns a line that counts the players who found every word, if they are too many for the podium. */
export const finishersLine = ({ leaderboard }: Messages, { finishers }: Pick<Standings, 'finishers'>) =>
  finishers > PODIUM_LINES && leaderboard.finishers(finishers);
