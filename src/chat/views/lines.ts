// Lines that more than one reply or post has, or the page too.
import type { Messages, PlayMessages } from '../../messages/index.ts';
import type { Line } from '../../messages/line.ts';
import type { Guessed } from '../../rules/moves.ts';
import type { Standing, Standings } from '../../rules/standings.ts';
import type { Team } from '../../rules/team.ts';
import type { PlayerView } from '../../rules/views.ts';
import type { PostOutcome } from '../platform.ts';

/** Joins the parts of a status line. */
export const dotted = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(' · ');

/** Always beside its figures, for those who cannot see it. Full only when the whole is. */
export function meter(part: number, whole: number): string {
  const filled = Math.min(10, Math.floor((10 * part) / whole));
  return '▰'.repeat(filled) + '▱'.repeat(10 - filled);
}

export const statusLine = ({ progress }: Messages, { targets, team, points, rank, next, place }: PlayerView): string =>
  dotted(
    progress.words(targets.length, team.targets),
    progress.points(points),
    next ? progress.towards(rank, next) : progress.rank(rank),
    place !== undefined && progress.place(place),
  );

export const milestoneLines = (say: PlayMessages, { milestones, view: { streak, rank, next } }: Guessed) => [
  milestones.includes('first-find') && streak > 1 && say.guess.streak(streak),
  milestones.includes('new-rank') && (next ? say.guess.newRank(rank) : say.guess.topRank(rank)),
  milestones.includes('team-goal') && say.guess.teamGoal,
];

/** A player's progress, with no letter of the board in it. */
export function shareLines(say: PlayMessages, name: string | null, view: PlayerView): Line[] {
  const { number, targets, team, points, rank, keystone, streak } = view;
  const progress = dotted(
    `${meter(targets.length, team.targets)} ${say.progress.words(targets.length, team.targets)}`,
    say.progress.points(points),
    keystone?.word && say.share.keystone,
    streak > 1 && say.share.streak(streak),
  );
  return [say.share.heading(name, number, rank), [progress]];
}

/** In public, nobody is the reader. */
export function standingLines({ leaderboard }: Messages, { top, tied, you }: Standings, to: 'you' | 'channel'): Line[] {
  const line = (standing: Standing): Line =>
    standing.isYou && to === 'you'
      ? [{ strong: leaderboard.yourStanding(standing) }]
      : [leaderboard.standing(standing)];
  const lines = top.map(line);
  if (tied) lines.push([leaderboard.tied(tied.players, tied.points)]);
  if (you && to === 'you') lines.push(line(you));
  return lines;
}

export const teamResultLine = ({ recap }: Messages, players: number, team: Team): string =>
  players > 0 ? recap.team(team) : recap.nobodyPlayed;

/** `invite` is the call's. */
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
