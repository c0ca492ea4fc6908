// Teams within one channel, such as a company's offices. The goal that all the players share is `rules/team-goal.ts`.

import { fold } from '../../../engine/words/languages.ts';
import { oneLine } from '../../../input/text.ts';

export const TEAMS = { fewest: 2, most: 8 };
export const LONGEST_TEAM_NAME = 24;
/** How many of a team's scores count in full. Every other member who scored adds one point. */
export const SCORES_COUNTED = 3;

export interface Team {
  id: number;
  name: string;
}

/** A channel's teams in the host's order, and the team that a player has chosen. */
export interface TeamChoice {
  teams: Team[];
  own?: Team;
}

export interface TeamScore extends Team {
  points: number;
}

/** What a daily's post says about teams. Both lists are empty in a channel with no teams. */
export interface TeamsView {
  /** This daily's scores, best first. */
  scores: TeamScore[];
  /** The teams that won the last daily. */
  winners: TeamScore[];
}

/** A player's points in one daily, and the team that they were for. */
export interface TeamEntry {
  puzzleId: number;
  playerId: number;
  teamId: number;
  points: number;
}

/** Each team's score for one daily, by the team's id. */
export function scoresOf(entries: TeamEntry[]): Map<number, number> {
  const [scores, counted] = [new Map<number, number>(), new Map<number, number>()];
  for (const { teamId, points } of entries.toSorted((a, b) => b.points - a.points)) {
    const better = counted.get(teamId) ?? 0;
    scores.set(teamId, (scores.get(teamId) ?? 0) + (better < SCORES_COUNTED ? points : 1));
    counted.set(teamId, better + 1);
  }
  return scores;
}

/** What one member adds to a team's score. `lowestCounted` is null if the others are too few to fill the counted places. */
export const contributionOf = (points: number, lowestCounted: number | null): number =>
  lowestCounted === null ? points : Math.max(0, points - lowestCounted) + 1;

/** The ids of the teams with the best of some scores. */
export function winnersAmong(scores: Map<number, number>): number[] {
  const best = Math.max(1, ...scores.values());
  return [...scores].flatMap(([teamId, points]) => (points === best ? teamId : []));
}

/** Two names are the same team if they differ only in case, accents, spacing or punctuation. */
export const keyOf = (name: string): string =>
  name
    .normalize('NFKC')
    .replace(/\p{Script=Latin}+/gu, fold)
    .toUpperCase()
    .replace(/[\s\p{P}\p{Cf}]/gu, '');

/** Finds the teams that a typed name may mean: by the whole name, or else by its start, its initials or a later word. */
export function teamsMeant(teams: Team[], typed: string): Team[] {
  const key = keyOf(typed);
  const wordsOf = (name: string) => name.split(/[\s\p{P}]+/u).map(keyOf);
  const tests: ((name: string) => boolean)[] = [
    (name) => keyOf(name) === key,
    (name) =>
      keyOf(name).startsWith(key) ||
      wordsOf(name)
        .map((word) => word.charAt(0))
        .join('') === key,
    (name) => wordsOf(name).some((_, first, words) => words.slice(first).join('').startsWith(key)),
  ];
  const matches = tests.map((test) => teams.filter(({ name }) => key !== '' && test(name)));
  return matches.find(({ length }) => length > 0) ?? [];
}

export type NamesFault =
  | { kind: 'too-few' | 'too-many' | 'giveaway' | 'mention' }
  | { kind: 'too-long' | 'doubled' | 'no-letters' | 'one-or-two'; name: string };

const SEPARATOR = /[,;|\n，、]| \/ | vs\.? /i;
/** The word before a list's last item. It may also be part of a name, as in Research and Development. */
const AND = /(?:^| )(?:and|y|e|et) /;
/** Slack sends a channel or a group with its name, which is what the host saw and meant. */
const NAMED_MENTION = /<[#@!][^|>]*\|[#@]?([^>]+)>/g;
const MENTION = /<[#@!][^>]*>/;
const unquoted = (text: string) => text.replace(/^\s*["“«`]([^"“”«»`]*)["”»`]\s*$/, '$1').trim();

/** Reads a host's list of teams. */
export function readTeamList(typed: string): string[] | NamesFault {
  const list = unquoted(typed.normalize('NFC').replace(NAMED_MENTION, '$1'));
  if (MENTION.test(list)) return { kind: 'mention' };
  const items = list.split(SEPARATOR).map(oneLine).filter(Boolean);
  const last = items.pop() ?? '';
  const lastParts = unquoted(last) === last ? last.split(AND).filter(Boolean) : [last];
  // With no comma, `London and Tokyo` can only be two teams.
  if (lastParts.length > 1 && items.length > 0) return { kind: 'one-or-two', name: last };
  const names = [...items, ...lastParts].map(unquoted).filter(Boolean);
  if (names.length < TEAMS.fewest) return { kind: 'too-few' };
  if (names.length > TEAMS.most) return { kind: 'too-many' };
  for (const [index, name] of names.entries()) {
    if ([...name].length > LONGEST_TEAM_NAME) return { kind: 'too-long', name };
    if (keyOf(name) === '') return { kind: 'no-letters', name };
    if (names.slice(0, index).some((earlier) => keyOf(earlier) === keyOf(name))) return { kind: 'doubled', name };
  }
  return names;
}
