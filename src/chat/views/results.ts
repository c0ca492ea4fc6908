import type { Recap } from '../../game/recap.ts';
import { define } from '../../words/definitions.ts';
import type { Line } from '../card.ts';

export function keystoneLine(keystone: string): Line {
  const meaning = define(keystone)?.meaning;
  return ['The keystone was ', { strong: keystone }, meaning ? `: ${meaning}.` : '.'];
}

export function teamResult({ puzzle, team, standings }: Recap): string {
  if (standings.length === 0) return 'Nobody played.';
  const verdict = team.covered >= team.goal ? 'goal reached!' : `${team.goal - team.covered} short of the goal.`;
  return `The team found ${team.covered} of ${puzzle.targets.length} words: ${verdict}`;
}
