// The lines of a player's stats in chat.

import type { PlayMessages } from '../../messages/index.ts';
import { RANKS } from '../../rules/scoring.ts';
import type { Stats } from '../../sessions/index.ts';

const BARS = '▁▂▃▄▅▆▇█';

/** A player's stats, with their count of honours. */
export type ShownStats = Stats & { honours: number };

export function statsLines({ ownStats: say, progress }: PlayMessages, own: ShownStats): string[] {
  const { played, wins, keystones, themes, honours, bestScore, streak, bestStreak, longest, recentScores, roundsWon } =
    own;
  const rounds = roundsWon > 0 ? [say.roundsWon(roundsWon)] : [];
  if (played === 0) return [say.none, ...rounds];
  const ranks = RANKS.flatMap(([rank], index) =>
    own.ranks[index] ? `${progress.rank(rank)} ×${own.ranks[index]}` : [],
  );
  return [
    say.totals(played, wins, keystones),
    say.feats(themes, honours),
    say.streak(streak, bestStreak),
    ...(bestScore > 0 ? [say.best(bestScore)] : []),
    say.longest(longest),
    ...(ranks.length > 0 ? [say.ranks(ranks.reverse().join(', '))] : []),
    say.recent(sparkline(recentScores), recentScores),
    ...rounds,
  ];
}

function sparkline(scores: number[]): string {
  const best = Math.max(...scores);
  return scores.map((points) => BARS[Math.ceil((BARS.length * points) / best) - 1]).join('');
}
