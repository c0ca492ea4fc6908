// Lines of text that several replies and posts share. The web page uses some too.

import type { Language } from '../../engine/words/languages.ts';
import type { Messages, PlayMessages } from '../../messages/index.ts';
import type { Line } from '../../messages/line.ts';
import { KINDS } from '../../rules/kinds.ts';
import type { TitleAndClue, Unranked } from '../../rules/puzzle.ts';
import type { Spellings } from '../../rules/spellings.ts';
import { isPlaced, PODIUM_LINES, type Standing, type Standings } from '../../rules/standings.ts';
import type { TeamProgress } from '../../rules/team-goal.ts';
import type { ThemeHeading } from '../../rules/theme.ts';
import type { GuessResult } from '../../rules/turns.ts';
import type { LastPuzzle, PlayerView } from '../../rules/views.ts';
import type { PostOutcome } from '../platform.ts';

/** Joins the phrases of a status line. */
export const dotted = (...phrases: (string | false | undefined)[]): string => phrases.filter(Boolean).join(' · ');

/** One of a view's words, with its accents. */
export const spelledIn = ({ spellings }: { spellings: Spellings }, word: string): string => spellings[word] ?? word;

/** A progress bar, which is full only at 100%. Always put the figures beside it, for screen readers. */
export function meter(part: number, whole: number): string {
  const filled = Math.min(10, Math.floor((10 * part) / whole));
  return '▰'.repeat(filled) + '▱'.repeat(10 - filled);
}

export function statusLine(say: Messages, view: PlayerView): string {
  const { kind, targets, team, points, rank, next, place, unranked } = view;
  const { progress } = say;
  const found = dotted(progress.words(targets.length, team.targets), progress.points(points));
  const { isRace, playedBy } = KINDS[kind];
  if (isRace) return dotted(found, place !== undefined && say.round.place(place), unranked && progress.unranked);
  const ranked = next ? progress.towards(rank, next) : progress.rank(rank);
  const placed = playedBy === 'channel' && place !== undefined && progress.place(place);
  return dotted(found, ranked, placed, unranked && progress.unranked);
}

/** A host's title and clue. The title is left out if it is also the theme's, because the theme's line shows it. */
export const titleAndClueLines = (
  { puzzle }: PlayMessages,
  { title, clue, theme }: TitleAndClue & { theme?: ThemeHeading },
): (Line | false)[] => [
  title !== null && title !== theme?.title && [{ strong: title }],
  clue !== null && [puzzle.clue(clue)],
];

/** The theme's title and size, for a public post. */
export const themeHeadingLine = (say: PlayMessages, theme?: ThemeHeading): Line | undefined =>
  theme && ['🧩 ', { strong: say.theme.title(theme.title) }, ` · ${say.theme.size(theme.words)}`];

/** The theme's title and one player's progress. It goes above the board in every private reply. */
export const themeProgressLine = (say: PlayMessages, { theme }: PlayerView): Line | undefined =>
  theme && ['🧩 ', { strong: say.theme.title(theme.title) }, ` · ${say.theme.progress(theme)}`];

/** A closed daily's theme, and who solved it. */
export const themeResultLines = (
  say: PlayMessages,
  { theme, solvers }: Pick<LastPuzzle, 'theme' | 'solvers'>,
  players: number,
) =>
  theme
    ? [
        say.theme.revealed(theme),
        players > 0 && (solvers.length > 0 ? say.theme.solvedBy(solvers) : say.theme.nobodySolved),
      ]
    : [];

/** Names the board's language, if the channel's language has changed since the board was made. */
export const languageLine = (say: PlayMessages, { language }: { language: Language }): Line | false =>
  language !== say.language && [say.puzzle.inLanguage(language)];

/** Announces what a guess achieved. A round is too short to announce any rank but the top one. */
export const milestoneLines = (say: PlayMessages, { milestones, view: { kind, streak, rank, next } }: GuessResult) => [
  milestones.includes('first-find') && streak > 1 && say.guess.streak(streak),
  milestones.includes('theme-solved') && say.theme.solved,
  milestones.includes('new-rank') && (next ? !KINDS[kind].isRace && say.guess.newRank(rank) : say.guess.topRank(rank)),
  milestones.includes('team-goal') && say.guess.teamGoal,
];

/** A player's progress for sharing in public, which gives away no letter of the board. */
export function shareLines(say: PlayMessages, name: string | null, view: PlayerView): Line[] {
  const { number, targets, team, points, rank, keystone, theme, streak, unranked } = view;
  const progress = dotted(
    `${meter(targets.length, team.targets)} ${say.progress.words(targets.length, team.targets)}`,
    say.progress.points(points),
    theme?.isSolved ? say.share.theme : keystone?.word && say.share.keystone,
    streak > 1 && say.share.streak(streak),
    unranked && say.progress.unranked,
  );
  return [say.share.heading(name, number, rank), [progress]];
}

/** Lists the standings. Only a private reply (`to` is 'you') highlights or adds the reader's own line. */
export function standingLines({ leaderboard }: Messages, { top, tied, you }: Standings, to: 'you' | 'channel'): Line[] {
  const isToYou = to === 'you';
  const line = (standing: Standing): Line =>
    standing.isYou && isToYou ? [{ strong: leaderboard.yourStanding(standing) }] : [leaderboard.standing(standing)];
  const lines = top.map(line);
  if (tied) lines.push([leaderboard.tied(tied.players, tied.points)]);
  if (you && isToYou) lines.push(line(you));
  if (top.some(({ hasStar }) => hasStar) || (isToYou && you?.hasStar)) lines.push([leaderboard.star]);
  return lines;
}

/** Returns the note for a reader who is not in the standings. `isOver` means that it is too late to join them. */
export function standingsNote(say: PlayMessages, standings: Standings, isOver: boolean, unranked?: Unranked) {
  const { leaderboard } = say;
  if (isOver) return standings.players === 0 && leaderboard.nobodyScored;
  if (isPlaced(standings)) return false;
  if (unranked) return leaderboard.unranked[unranked];
  return standings.players > 0 ? leaderboard.join : leaderboard.empty;
}

/** Returns a line that counts the players who found every word, if they are too many for the podium. */
export const finishersLine = ({ leaderboard }: Messages, { finishers }: Standings) =>
  finishers > PODIUM_LINES && leaderboard.finishers(finishers);

export const teamResultLine = ({ recap }: PlayMessages, players: number, team: TeamProgress): string =>
  players > 0 ? recap.team(team) : recap.nobodyPlayed;

/** Tells a host what happened to the post that they asked for. `invite` is `Call.invite`. */
export function postOutcomeLine({ post }: Messages, outcome: PostOutcome, invite?: string): Line {
  if (invite && outcome.kind !== 'sent') return post.invite(invite);
  switch (outcome.kind) {
    case 'sent':
      return [post.sent];
    case 'retry':
      return [post.delayed];
    case 'unknown':
      return post.unconfirmed;
    case 'gone':
      return post.filtered;
    case 'refused':
      return post.refused(outcome.pause);
  }
}
