export type Period = 'today' | 'week' | 'month' | 'all';

/** A player's points in a puzzle or a period. */
export interface Score {
  playerId: number;
  name: string | null;
  points: number;
}

export type Placed<T> = T & { place: number };

export interface Standing {
  place: number;
  name: string | null;
  points: number;
  isYou: boolean;
}

/** A leaderboard that fits in a message, however many have played. */
export interface Standings {
  players: number;
  top: Standing[];
  /** Those who are left out of `top` although they are level with its cut. */
  tied?: { players: number; points: number };
  /** The reader, if they have played and are not in `top`. */
  you?: Standing;
}

/** Takes scores best first. Ties share a place: 10, 10, 8 are 1st, 1st, 3rd. */
export function placed<T extends { points: number }>(scores: T[]): Placed<T>[] {
  let place = 0;
  return scores.map((score, index) => {
    if (score.points !== scores[index - 1]?.points) place = index + 1;
    return { ...score, place };
  });
}

/** At most `lines` long, not counting the reader's own. A tie is never cut without saying so. */
export function standingsOf(all: Placed<Score>[], lines: number, readerId?: number): Standings {
  const firstCut = all[lines];
  const cutsTie = firstCut !== undefined && firstCut.place === all[lines - 1]?.place;
  const top = all.slice(0, cutsTie ? lines - 1 : lines);
  const rest = all.slice(top.length);
  const reader = rest.find(({ playerId }) => playerId === readerId);
  const standing = ({ place, name, points, playerId }: Placed<Score>) => ({
    place,
    name,
    points,
    isYou: playerId === readerId,
  });
  return {
    players: all.length,
    top: top.map(standing),
    tied: cutsTie
      ? { players: rest.filter(({ place }) => place === firstCut.place).length, points: firstCut.points }
      : undefined,
    you: reader && standing(reader),
  };
}
