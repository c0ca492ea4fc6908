// The page's bundle includes this file.

import type { Honour, WeekInReview } from '../../../sessions/features/honours/rules.ts';
import { allOf, count, nameOf, namesAndMore } from '../phrases.ts';

function line({ kind, name, word, figure }: Honour): string {
  const who = nameOf(name);
  switch (kind) {
    case 'streak':
      return `🎖️ ${who} has played ${figure} puzzles in a row.`;
    case 'return':
      return `👋 Welcome back, ${who}!`;
    case 'first':
      return `🌱 ${who} played for the first time.`;
    case 'best':
      return `📈 ${who} set a personal best: ${count(figure, 'point')}.`;
    case 'only':
      return `🔎 Only ${who} found ${word}.`;
    case 'theme':
      return `💡 ${who} was first to solve the theme.`;
    case 'keystone':
      return `🗝️ ${who} was first to the keystone.`;
    case 'word':
      return `👀 ${who} was one of ${figure} to find ${word}.`;
  }
}

function week({ regulars, rarest, goals, puzzles }: WeekInReview): string {
  const by = rarest && (rarest.names.length > 0 ? allOf(rarest.names.map(nameOf)) : count(rarest.finders, 'player'));
  const sentences = [
    regulars.names.length > 0 && `${namesAndMore(regulars)} played every puzzle.`,
    rarest && `Rarest find: ${rarest.word}, by ${by}.`,
    puzzles > 0 && `Team goals: ${goals} of ${puzzles}.`,
  ];
  return `📅 Last week: ${sentences.filter(Boolean).join(' ')}`;
}

export const honours = { line, week };
