// How the kinds of puzzle differ. Use this table, and compare `kind` only in code that is for one kind alone.

export type Kind = 'daily' | 'round' | 'practice';

interface KindRules {
  /** A puzzle with an owner is private to that player, has no closing time, and ends when they reveal or finish it. */
  playedBy: 'channel' | 'owner';
  /** The field by which the puzzle's buttons identify it. */
  namedBy: 'number' | 'id';
  hints: 'earned' | 'none' | 'unlimited';
  /** A race lasts only minutes, so players see a clock and their place instead of a rank. */
  isRace: boolean;
  /** What the puzzle's post in the channel keeps up to date. */
  postShows: 'team' | 'scores' | 'nothing';
  /** Whether the results count towards leaderboards, streaks and stats. */
  countsToTotals: boolean;
}

export const KINDS: Record<Kind, KindRules> = {
  daily: {
    playedBy: 'channel',
    namedBy: 'number',
    hints: 'earned',
    isRace: false,
    postShows: 'team',
    countsToTotals: true,
  },
  round: {
    playedBy: 'channel',
    namedBy: 'id',
    hints: 'none',
    isRace: true,
    postShows: 'scores',
    countsToTotals: false,
  },
  practice: {
    playedBy: 'owner',
    namedBy: 'id',
    hints: 'unlimited',
    isRace: false,
    postShows: 'nothing',
    countsToTotals: false,
  },
};
