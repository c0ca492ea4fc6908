// How the kinds of puzzle differ. Code asks this table, and tests for a kind by name only to do what is that kind's alone.

export type Kind = 'daily' | 'round' | 'practice';

interface KindRules {
  /** A puzzle with an owner is private to that player, has no closing time, and ends when they reveal or finish it. */
  playedBy: 'channel' | 'owner';
  /** What its buttons carry. */
  namedBy: 'number' | 'id';
  hints: 'earned' | 'none' | 'unlimited';
  /** It lasts only minutes, so players see a clock and their place instead of a rank. */
  isRace: boolean;
  /** What its post in the channel keeps up to date. */
  postShows: 'team' | 'scores' | 'nothing';
  /** Its results count towards leaderboards, streaks and stats. */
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
