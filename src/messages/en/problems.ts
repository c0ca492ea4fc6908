// Sentences that explain why a person's input could not be parsed.

import { LONGEST_WORD, SHORTEST_WORD } from '../../engine/words/languages.ts';
import { MAX_SIDE } from '../../input/grids.ts';
import type { Problem } from '../../input/problems.ts';
import { excerpt } from '../../input/text.ts';
import { LONGEST_LINE, MOST_WORDS } from '../../input/words.ts';
import { LANGUAGE_LIST } from '../neutral.ts';
import { anyOf, count, quote } from './phrases.ts';

const utcOffset = (hours: number) => `UTC${hours < 0 ? '−' : '+'}${Math.abs(hours)}`;

export function problem(problem: Problem): string {
  switch (problem.kind) {
    case 'no-guess':
      return 'Type a word to guess, using the letters A to Z.';
    case 'guess-too-long':
      return `Guess up to ${MOST_WORDS} words and ${LONGEST_LINE} characters at a time. Nothing was scored.`;
    case 'not-one-word':
      return `Give one word of ${SHORTEST_WORD} to ${LONGEST_WORD} letters, with no spaces or digits.`;
    case 'not-word-list':
      return 'Give the words to hide with commas between them, like CAKE, CANDLES.';
    case 'line-too-long':
      return `Keep it to ${LONGEST_LINE} characters.`;
    case 'not-a-time':
      return `${quote(problem.typed)} is not a time of day. Try 9am, 09:00 or 9.30 pm.`;
    case 'not-a-puzzle':
      return `${quote(problem.typed)} is not a puzzle. Give its number, such as 12, or yesterday.`;
    case 'not-a-page':
      return `${quote(problem.typed)} is not a page. Give its number, such as 2.`;
    case 'no-days':
      return 'Choose at least one day, such as fridays or mon,wed,fri. To stop the game, use game:off.';
    case 'not-days':
      return `${quote(problem.typed)} is not a set of days. Try daily, weekdays, fridays, mon,wed,fri or sun-thu.`;
    case 'not-a-day':
      return `${quote(problem.typed)} is not a day. Try friday, tomorrow, 14 March or 2027-03-14.`;
    case 'ambiguous-date':
      return `${quote(problem.typed)} could have its day or its month first. Write it like 14 March or 2027-03-14.`;
    case 'not-one-person':
      return 'Name one person, with nothing after their name.';
    case 'everyone':
      return 'Wordtrail never mentions everyone. Choose a role or user group that people can join and leave.';
    case 'not-a-role':
      return `${quote(problem.typed)} is not a role or a user group. Type @ and pick one from the list, or give off. On Slack, a group's id works too.`;
    case 'text-too-long':
      return `${quote(problem.typed)} is too long. Keep it to ${problem.most} characters.`;
    case 'not-minutes':
      return `${quote(problem.typed)} is not a length for a round. Give ${problem.fewest} to ${problem.most} whole minutes.`;
    case 'unknown-zone':
      return `${quote(problem.typed)} is not a known time zone. Try the largest city in yours, such as New York or Europe/London.`;
    case 'zone-offset':
      return `An offset like ${quote(problem.typed)} would drift when the clocks change. Name a city, such as Berlin.`;
    case 'reversed-offset':
      return `${quote(problem.typed)} means ${utcOffset(-problem.hours)}, not ${utcOffset(problem.hours)}. Which do you mean? Name a city in your zone, such as Berlin.`;
    case 'ambiguous-zone':
      return `${quote(problem.typed)} could mean ${anyOf(problem.choices)}. Try again with yours.`;
    case 'not-a-choice':
      return `${quote(problem.typed)} is not one of the choices: ${problem.choices.join(', ')}.`;
    case 'not-a-language':
      return `${quote(problem.typed)} is not one of Wordtrail's languages: ${LANGUAGE_LIST}.`;
    case 'given-twice':
      return `${quote(problem.typed)} is given twice. Give it once.`;
    case 'no-such-option':
      return `There is no option ${quote(problem.typed)}. This command takes: ${problem.options.join(', ')}.${problem.isInText ? ' To keep it as part of your text, put double quotes around the text.' : ''}`;
    case 'not-understood':
      return `${quote(problem.typed)} was not understood: it is not a value for ${anyOf(problem.options)}.`;
    case 'which-option': {
      const named = problem.options.map((name) => `${name}:${excerpt(problem.typed)}`);
      return `${quote(problem.typed)} could mean ${anyOf(named)}. Try again with the one you mean.`;
    }
    case 'empty-grid':
      return 'The grid is empty: give its rows of letters, like CATF/BGES/ITAE.';
    case 'grid-too-large':
      return `That grid is too large: use at most ${MAX_SIDE} rows of ${MAX_SIDE} letters.`;
    case 'not-a-grid':
      return `Give a grid like CATF/BGES/ITAE, or one word of ${SHORTEST_WORD} to ${LONGEST_WORD} letters, with no digits. For several words, put word: before them.`;
    case 'stray-character': {
      const character = /\p{C}/u.test(problem.character) ? 'an unprintable character' : `"${problem.character}"`;
      return `Row ${problem.row} has ${character} in it: use only the letters A to Z.`;
    }
    case 'ragged-row':
      return `Row ${problem.row} has ${count(problem.length, 'letter')} but row 1 has ${problem.width}: make every row the same length.`;
  }
}
