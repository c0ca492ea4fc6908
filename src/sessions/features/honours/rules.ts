// Who is honoured in a daily's results. Honours carry no points.

import type { Puzzle } from '../../../rules/puzzle.ts';
import type { PlayerFinds, Totals } from '../../../rules/rankings/results.ts';
import type { Names } from '../../../rules/rankings/standings.ts';
import { spellOn } from '../../../rules/spellings.ts';
import { isSafeToShow } from '../../../rules/spoilers.ts';
import { HONOUR_KINDS, type Row } from '../../../store/schema.ts';

const HONOURS_A_DAILY = 3;
/** Players whom this many of the latest results did not honour come first. */
const RECENT_RESULTS = 7;
/** How many of the latest results are remembered, to find who has waited longest. */
export const REMEMBERED_RESULTS = 28;
const STREAKS = [7, 30, 100, 365];
export const DAYS_AWAY = 14;

export type Award = Pick<Row<'honours'>, 'playerId' | 'kind'> & Partial<Pick<Row<'honours'>, 'word' | 'figure'>>;

/** An honour as a post shows it. `word` is spelled, and empty for an honour that has none. */
export interface Honour {
  kind: Award['kind'];
  name: string | null;
  word: string;
  /** A score, a streak, or how many players found the word. */
  figure: number;
}

/** The last week, as the first post of the next week tells it. */
export interface WeekInReview {
  /** The players who played every puzzle. */
  regulars: Names;
  rarest?: { word: string; names: (string | null)[]; finders: number };
  goals: number;
  puzzles: number;
}

export interface HonoursView {
  awarded: Honour[];
  week?: WeekInReview;
}

/** A closed daily's ranked players, and what else the honours depend on. */
export interface Evidence {
  puzzle: Puzzle;
  players: (PlayerFinds & { before: Totals })[];
  /** The channel's open boards, whose words no honour may name. */
  open: Puzzle[];
  firstToKeystone?: number;
  firstToTheme?: number;
  /** A player whose last daily has this number or a lower one has been away. */
  awaySince: number;
  /** The honours in the remembered results. */
  earlier: { playerId: number; number: number }[];
}

/** Every honour that any player has earned. */
function earnedIn({ puzzle, players, open, firstToKeystone, firstToTheme, awaySince }: Evidence): Award[] {
  const finders = new Map(puzzle.targets.filter((word) => isSafeToShow(word, open)).map((word) => [word, 0]));
  for (const { words } of players) {
    for (const word of words) if (finders.has(word)) finders.set(word, (finders.get(word) ?? 0) + 1);
  }
  const rarestFirst = [...finders].sort(([a, aFinders], [b, bFinders]) => aFinders - bFinders || b.length - a.length);
  const hasRivals = players.length > 1;

  return players.flatMap(({ playerId, points, words, before }) => {
    const [word, figure = players.length] = rarestFirst.find(([target]) => words.includes(target)) ?? [];
    const awards: (Omit<Award, 'playerId'> | false)[] = [
      STREAKS.includes(before.streak + 1) && { kind: 'streak', figure: before.streak + 1 },
      before.played > 0 && before.through <= awaySince && { kind: 'return' },
      before.played === 0 && puzzle.number > 1 && { kind: 'first' },
      before.bestScore > 0 && points > before.bestScore && { kind: 'best', figure: points },
      hasRivals && playerId === firstToTheme && { kind: 'theme' },
      hasRivals && playerId === firstToKeystone && { kind: 'keystone' },
      figure < players.length && { kind: figure === 1 ? 'only' : 'word', word, figure },
    ];
    return awards.flatMap((award) => (award ? { ...award, playerId } : []));
  });
}

/** Chooses up to three honours, each for a different player. */
export function chooseHonours(evidence: Evidence): Award[] {
  const honouredAgo = new Map<number, number[]>();
  for (const { playerId, number } of evidence.earlier) {
    honouredAgo.set(playerId, [...(honouredAgo.get(playerId) ?? []), evidence.puzzle.number - number]);
  }
  const waited = ({ playerId }: Award) => Math.min(REMEMBERED_RESULTS + 1, ...(honouredAgo.get(playerId) ?? []));
  const isRecent = (award: Award) => waited(award) <= RECENT_RESULTS;
  const wouldBeThirdInARow = ({ playerId }: Award) => [1, 2].every((ago) => honouredAgo.get(playerId)?.includes(ago));

  const chosen: Award[] = [];
  const isRepeat = ({ kind }: Award) => chosen.some((award) => award.kind === kind);
  const mayChoose = (award: Award) =>
    !chosen.some(({ playerId }) => playerId === award.playerId) &&
    !wouldBeThirdInARow(award) &&
    !(award.kind === 'word' && isRepeat(award));
  // Nearly everyone has a rarest word, so that honour is for a player who is waiting, or to fill an empty line.
  const tier = (award: Award) => (!isRecent(award) ? 0 : award.kind === 'word' ? 2 : 1);
  const byClaim = (a: Award, b: Award) =>
    tier(a) - tier(b) ||
    Number(isRepeat(a)) - Number(isRepeat(b)) ||
    waited(b) - waited(a) ||
    byKind(a, b) ||
    a.playerId - b.playerId;

  const earned = earnedIn(evidence);
  while (chosen.length < HONOURS_A_DAILY) {
    const [next] = earned.filter(mayChoose).sort(byClaim);
    if (!next) break;
    chosen.push(next);
  }
  return chosen;
}

/** `HONOUR_KINDS` lists the hardest to earn first. */
const byKind = (a: Pick<Award, 'kind'>, b: Pick<Award, 'kind'>) =>
  HONOUR_KINDS.indexOf(a.kind) - HONOUR_KINDS.indexOf(b.kind);

/** `finders` is how many players are now ranked among those who found an award's word. A restore can raise it. */
export type StoredAward = Award & Pick<Honour, 'name'> & { finders: number };

/** Leaves out an honour whose word is on an open board. A line that only hid the word would point to it. */
export function shownHonours(awards: StoredAward[], puzzle: Puzzle, open: Puzzle[]): Honour[] {
  const safe = awards.filter(({ word }) => !word || isSafeToShow(word, open));
  return safe.toSorted(byKind).map(({ kind, name, word, figure, finders }) => ({
    kind: kind === 'only' && finders > 1 ? 'word' : kind,
    name,
    word: word ? spellOn(puzzle, word) : '',
    figure: Math.max(figure ?? 0, finders),
  }));
}
