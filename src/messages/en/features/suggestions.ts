// The page's bundle includes this file.

import {
  MOST_SUGGESTIONS,
  SUGGESTION_DAYS,
  type SuggestionOutcome,
} from '../../../sessions/features/suggestions/rules.ts';
import type { Line } from '../../line.ts';
import { BLOCKED, count } from '../phrases.ts';

function outcome(outcome: SuggestionOutcome, word: string): string {
  switch (outcome) {
    case 'suggested':
      return `${word} is on the hosts' list of suggestions. If they allow it while this puzzle is open, it counts as your bonus word.`;
    case 'already':
      return `You have already suggested ${word}.`;
    case 'full':
      return `You have ${MOST_SUGGESTIONS} suggestions waiting, which is the limit. Each waits until a host answers, or for ${SUGGESTION_DAYS} days.`;
    case 'counts':
      return `${word} counts here already, so you can guess it.`;
    case 'blocked':
      return BLOCKED;
    case 'no-trail':
      return `${word} cannot be suggested. Only a word that has a trail on the board, and is not a name, can be.`;
  }
}

export const suggestions = {
  about: { summary: 'Ask the hosts to allow a word', word: 'The word to suggest' },
  button: (word: string) => `Suggest ${word}`,
  outcome,

  heading: 'Suggested by players',
  entry: (word: string, players: number) => `${word} · ${count(players, 'player')} asked`,
  more: (words: number) => `and ${count(words, 'more word')}`,
  allow: (word: string) => `Allow ${word}`,
  toDismiss: ['To turn one down: ', { command: 'allow remove:…' }] as Line,
  dismissed: (word: string) => `${word} is off the list of suggestions.`,
  scored: (players: number) => `It has been added to the words of ${count(players, 'player')} who suggested it.`,
};
