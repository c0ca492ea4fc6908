import { MIN_TARGETS } from '../../../engine/designer/rules.ts';
import type { CustomSet } from '../../../sessions/features/customs/index.ts';
import {
  CUSTOM_SIDE,
  type CustomFault,
  LONGEST_CLUE,
  LONGEST_TITLE,
  MOST_WAITING,
  type PlannedCustom,
} from '../../../sessions/features/customs/rules.ts';
import type { Line } from '../../line.ts';
import { whichDays } from '../channel-setup.ts';
import { count, dateOf, fullDateOf, shortDateOf, tileAt } from '../phrases.ts';

const puzzleOf = (day: string | null) => (day ? `The puzzle of ${fullDateOf(day)}` : 'The next puzzle');

function fault(fault: CustomFault): string {
  switch (fault.kind) {
    case 'wrong-size':
      return `A custom grid needs ${CUSTOM_SIDE.fewest} to ${CUSTOM_SIDE.most} tiles along each side.`;
    case 'few-targets':
      return `That grid holds ${count(fault.targets, 'common word')}. A puzzle needs at least ${MIN_TARGETS}.`;
    case 'blocked-trail':
      return `That grid holds a blocked word, starting at ${tileAt(fault.start)}. Change a tile there.`;
    case 'blocked-word':
      return 'That word is blocked, and cannot be used.';
    case 'no-fit':
      return 'No good board fits around that word. Try a shorter word, or a larger size in the settings.';
    case 'full':
      return `A channel can have ${MOST_WAITING} custom puzzles waiting. Cancel one first.`;
    case 'too-far':
      return 'That is over a year away. Choose a nearer day.';
    case 'passed':
      return `${fullDateOf(fault.day)} has passed. Choose a day that is still to come.`;
    case 'begun':
      return `It is too late for ${dateOf(fault.day)}: the puzzle for then is already open. Choose a later day.`;
    case 'no-puzzle':
      return `${fullDateOf(fault.day)} has no puzzle: this channel gets one ${whichDays(fault.schedule.days)}.`;
    case 'wrong-weekday':
      return `That date is ${fullDateOf(fault.day)}. Check which day you mean.`;
    case 'in-season-name':
      return "The season's name gives away that puzzle's keystone. Choose another.";
    case 'giveaway':
      return `That ${fault.by} gives away the puzzle's keystone. Put it another way.`;
  }
}

export const customs = {
  about: {
    summary: 'Build a puzzle from your own grid or word',
    grid: 'Rows of letters, like CATF/BGES/ITAE',
    word: 'A word to design the board around',
    next: 'Cancel a custom puzzle that is waiting',
    on: 'A later day, like friday or 2027-03-14',
    title: `A title for the post, up to ${LONGEST_TITLE} characters`,
    clue: `A clue for the post, up to ${LONGEST_CLUE} characters`,
  },
  fault,
  setOrCancel: 'Give a custom puzzle or cancel one, not both.',
  gridOrWord: 'Give a grid or a word, not both. A word has no spaces in it.',
  needsBoard: 'A day, a title and a clue go with a word or a grid. Give one of those too.',

  accepted({ day, targets, keystone }: CustomSet) {
    const longest = keystone ? `Its keystone is ${keystone}.` : 'It has no keystone, because its longest words tie.';
    return `${puzzleOf(day)} is set, with ${count(targets, 'word')} to find. ${longest}`;
  },
  replaced: 'It replaces the one that was waiting for then.',
  unranked: 'You can play it to keep your streak, but you will not be ranked in it.',

  waiting: 'Custom puzzles that are waiting',
  entry: ({ day, opensOn, title }: PlannedCustom) =>
    `${fullDateOf(opensOn)}: ${title ?? 'no title'}${day && day !== opensOn ? ` (put off from ${dateOf(day)})` : ''}`,
  withWord: ['To hide your own word in the next puzzle: ', { command: 'custom word:BIRTHDAY' }] as Line,
  withGrid: ['To use your own grid: ', { command: 'custom grid:CATF/BGES/ITAE' }] as Line,
  withDay: [
    'To plan ahead: ',
    { command: 'custom word:PICNIC on:friday title:Friday special clue:Lunch outdoors' },
  ] as Line,

  cancel: 'Cancel it',
  cancelOne: (day: string) => `Cancel ${shortDateOf(day)}`,
  cancelled: (day: string | null) => `${puzzleOf(day)} will be an ordinary one.`,
  passedOn: 'It is cancelled, and another custom puzzle that was waiting takes its day.',
  noneOn: (day: string) => `No custom puzzle is waiting for ${fullDateOf(day)}.`,
};
