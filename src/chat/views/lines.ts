// Lines of text that several replies and posts share. The web page uses some too.

import type { Language } from '../../engine/words/languages.ts';
import type { Messages, PlayMessages } from '../../messages/index.ts';
import type { Line } from '../../messages/line.ts';
import { KINDS } from '../../rules/kinds.ts';
import type { TitleAndClue } from '../../rules/puzzle.ts';
import type { Spellings } from '../../rules/spellings.ts';
import type { TeamProgress, TeamStreak } from '../../rules/team-goal.ts';
import type { ThemeHeading } from '../../rules/theme.ts';
import type { GuessResult } from '../../rules/turns.ts';
import type { PlayerView, RecapView } from '../../rules/views.ts';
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
  const ranked = dotted(progress.rankOfAll(rank), next && progress.toNext(next));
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
  { theme, solvers }: Pick<RecapView, 'theme' | 'solvers'>,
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

/** Groups words' lengths, which must be in order. */
export const countByLength = (lengths: number[]) =>
  [...new Set(lengths)].map((length) => ({ length, words: lengths.filter((other) => other === length).length }));

/** What the team lacks to reach its goal. Before anyone has played, that is just the goal. */
export const stillNeededLine = (say: PlayMessages, view: Pick<PlayerView, 'stillNeeded' | 'players' | 'settled'>) =>
  view.players > 0 &&
  !view.settled &&
  view.stillNeeded.length > 0 &&
  say.goal.stillNeeded(countByLength(view.stillNeeded));

/** A single goal is not yet a streak, so its end is not announced. */
export function teamStreakLine({ goal }: PlayMessages, { length, hasEnded }: TeamStreak): string | false {
  if (hasEnded) return length > 1 && goal.streakEnded(length);
  return length > 0 && goal.streak(length);
}

/** A closed daily's targets, grouped by who found them. Empty groups are left out. */
export function recapGroups({ recap }: PlayMessages, { found, missed, you, players }: RecapView) {
  const isOnlyYours = ({ finders }: { finders: number }) => finders === 1 && players > 1 && you?.place !== undefined;
  const groups = [
    { heading: recap.onlyYou, words: found.filter(isOnlyYours) },
    { heading: recap.youFound, words: found.filter((word) => !isOnlyYours(word)) },
    { heading: recap.othersFound, words: missed.filter(({ finders }) => finders > 0) },
    { heading: recap.nobodyFound, words: missed.filter(({ finders }) => finders === 0) },
  ];
  return groups.filter(({ words }) => words.length > 0);
}

export const teamResultLine = ({ recap, goal }: PlayMessages, players: number, team: TeamProgress): string =>
  players > 0 ? goal.result(team) : recap.nobodyPlayed;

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
