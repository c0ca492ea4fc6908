// Lines that more than one reply or post has.
import type { Messages } from '../../messages/index.ts';
import type { Line } from '../../messages/line.ts';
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
