import type { Recap } from '../../game/recap.ts';
import type { Puzzle } from '../../store/puzzles.ts';
import { define } from '../../words/definitions.ts';
import type { Line } from '../card.ts';

export function keystoneLine(keystone: string): Line {
  const meaning = define(keystone)?.meaning;
  return ['The keystone was ', { strong: keystone }, meaning ? `: ${meaning}.` : '.'];
}

/** Follows a count of covered words, where one finder is not enough to cover a word. */
export const byEnough = ({ threshold }: Puzzle): string => (threshold > 1 ? `, each found by ${threshold} people` : '');

export function teamResult({ puzzle, team, standings }: Recap): string {
  if (standings.length === 0) return 'Nobody played.';
  const verdict = team.covered >= team.goal ? 'goal reached!' : `${team.goal - team.covered} short of the goal.`;
  return `The team covered ${team.covered} of ${puzzle.targets.length} words${byEnough(puzzle)}: ${verdict}`;
}
