// How a timed round is scored, and what its view shows.

import type { Size } from '../engine/designer/rules.ts';
import type { Board } from '../engine/designer/solver.ts';
import type { Pause } from './channel.ts';
import type { Puzzle } from './puzzle.ts';
import { type Exclusion, excludedIdsOf, type PlayerFinds, type Result, resultsOf } from './rankings/results.ts';
import { type Standings, standingsOf } from './rankings/standings.ts';
import { targetPoints, worthOf } from './scoring.ts';
import { spellOn } from './spellings.ts';
import { isSafeToShow } from './spoilers.ts';
import { type RevealedTheme, revealTheme, type ThemeHeading, themeHeadingOf } from './theme.ts';
import { keystoneOf, type Ranking, type RevealedKeystone } from './views.ts';

export const ROUND_MINUTES = { fewest: 1, usual: 3, most: 10 };
export const ROUND_SIZE: Size = 4;

export const WINNERS_SHOWN = 3;

/** Why a round's post never arrived, which calls the round off. These values are stored, so never rename them. */
export type CallOff = Pause | 'filtered' | 'delayed';

/** The outcome of a round's post. An unconfirmed post may have arrived, so its round goes ahead. */
export type RoundStart = 'posted' | 'unconfirmed' | CallOff;

export interface RoundOptions {
  minutes: number;
  size: Size;
}

/** Scores a round. A player who was excluded before it ended gets no doubled words, and does not count as a finder. */
export function roundResults(round: Puzzle, playerFinds: PlayerFinds[], exclusions: Exclusion[]): Result[] {
  const excluded = excludedIdsOf(exclusions.filter(({ since }) => since < round.closesAt));
  const rivals = playerFinds.filter(({ playerId }) => !excluded.has(playerId));
  const finders = new Map<string, number>();
  for (const word of rivals.flatMap(({ words }) => words)) finders.set(word, (finders.get(word) ?? 0) + 1);
  // A target scores double if only one player found it, in a round with several players.
  const isDoubled = (word: string) => rivals.length > 1 && finders.get(word) === 1 && round.targets.includes(word);
  const scored = playerFinds.map((finds) => {
    if (excluded.has(finds.playerId)) return finds;
    return { ...finds, points: finds.points + worthOf(round, finds.words.filter(isDoubled)) };
  });
  return resultsOf(round, scored);
}

export interface BestWord {
  name: string | null;
  /** The word, with its accents. */
  word: string;
  points: number;
  isDoubled: boolean;
}

export interface RoundView extends Pick<Puzzle, 'id' | 'number' | 'closesAt' | 'rows'> {
  minutes: number;
  targets: number;
  theme?: ThemeHeading;
  /** The points here do not include doubling until the round has a result. */
  standings: Standings;
  result?: { bestWords: BestWord[]; keystone?: RevealedKeystone; theme?: RevealedTheme };
}

export interface RoundState extends Ranking {
  /** Present once the round is settled. */
  ending?: {
    finders: Map<string, number>;
    /** The finds of the first few players in first place. */
    winners: PlayerFinds[];
    /** The channel's puzzles that are still being played, whose words must not be given away. */
    open: Board[];
  };
}

export function roundView(round: RoundState, readerId?: number, page?: number): RoundView {
  const { id, number, opensAt, closesAt, rows, targets } = round.puzzle;
  return {
    id,
    number,
    closesAt,
    minutes: Math.round((closesAt - opensAt) / 60_000),
    rows,
    targets: targets.length,
    theme: themeHeadingOf(round.puzzle),
    standings: standingsOf(round.places, { isYou: ({ playerId }) => playerId === readerId, page }),
    result: resultOf(round),
  };
}

function resultOf({ puzzle, places, ending }: RoundState): RoundView['result'] {
  if (!ending) return undefined;
  const { finders, winners, open } = ending;
  const bestWords = places.flatMap(({ playerId, name, points }) => {
    const finds = winners.find((winner) => winner.playerId === playerId);
    if (!finds) return [];
    // One finder is no proof of doubling, since a second may have been excluded or forgotten later. Check the points.
    const doubles = (word: string) => points > finds.points && finders.get(word) === 1;
    // A bonus word is never shown in public.
    const targets = puzzle.targets.filter((word) => finds.words.includes(word));
    const worth = (word: string) => targetPoints(puzzle, word) * (doubles(word) ? 2 : 1);
    const scored = targets.map((word) => ({ name, word, points: worth(word), isDoubled: doubles(word) }));
    const best = Math.max(...scored.map(({ points }) => points));
    const shown = scored.find(({ word, points }) => points === best && isSafeToShow(word, open));
    return shown ? { ...shown, word: spellOn(puzzle, shown.word) } : [];
  });
  return { bestWords, keystone: keystoneOf(puzzle, open), theme: revealTheme(puzzle, open) };
}
