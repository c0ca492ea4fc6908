// Sentences about the goal that a channel's players share. The page's bundle includes this file.
// The goal and its streak are « communs », because « équipe » means one of the teams that compete.

import { hasReachedGoal } from '../../rules/team-goal.ts';
import type { PlayMessages } from '../index.ts';
import { count } from './phrases.ts';

/** Counts of words are spelled out, so that they are not confused with the lengths beside them. */
const NUMBERS =
  'un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize dix-sept dix-huit dix-neuf vingt'.split(
    ' ',
  );

export const goal: PlayMessages['goal'] = {
  stillNeeded(groups) {
    const parts = groups.map(({ words, length }, index) => {
      const amount = NUMBERS[words - 1] ?? words;
      return index === 0 ? `${amount} ${words > 1 ? 'mots' : 'mot'} de ${length} lettres` : `${amount} de ${length}`;
    });
    return `Il manque ${parts.join(', ')}`;
  },
  result: (team) =>
    hasReachedGoal(team)
      ? `Objectif commun atteint, avec ${count(team.covered, 'mot')} sur ${team.targets}.`
      : `Objectif commun manqué de ${count(team.goal - team.covered, 'mot')}.`,
  streak: (goals) => `🔥 Série commune : ${count(goals, 'objectif atteint', 'objectifs d’affilée')}`,
  streakEnded: (goals) => `La série commune s’arrête à ${count(goals, 'objectif')}.`,
};
