// Keeps the answers of open puzzles out of public text.
import type { Board } from '../engine/designer/solver.ts';
import { fold, type Language, LONGEST_WORD, SHORTEST_TARGET, toTiles } from '../engine/words/languages.ts';
import { kindOf } from '../engine/words/lexicon.ts';

/** The shortest answer to look for inside other words. A shorter word appears by chance, as ADA does in CANADA. */
const SHORTEST_HIDDEN = 5;

/** The keystone and the theme words: the answers that matter most. */
export const themeAnswersOf = ({ keystone, theme }: Board): string[] => [
  ...(keystone ? [keystone] : []),
  ...(theme?.words ?? []),
];

/** Whether public text contains an answer, in any case, accents or spacing, and with or without a final S. */
export const givesAway = (text: string | null, answer: string | null): boolean =>
  holdsAny(text, answer ? [answer] : []);

/** Whether public text contains the keystone or a theme word of any of the boards. */
export const givesAwayAny = (text: string | null, boards: Board[]): boolean =>
  holdsAny(text, boards.flatMap(themeAnswersOf));

function holdsAny(text: string | null, answers: string[]): boolean {
  const words = fold(text ?? '').match(/[A-Z]+/g) ?? [];
  const letters = words.join('');
  return answers.some((answer) => {
    const stem = (answer.length > 3 ? answer.replace(/S$/, '') : answer).replaceAll('Ñ', 'N');
    if (!letters.includes(stem)) return false;
    return stem.length >= SHORTEST_HIDDEN || new RegExp(`\\b${[...stem].join(' ?')}S?\\b`).test(words.join(' '));
  });
}

/** Whether a closed puzzle's word may be shown: it is on no open board, and holds no theme answer, as TOASTER does. */
export const isSafeToShow = (word: string, open: Board[]): boolean =>
  !open.some(({ targets, bonus }) => targets.includes(word) || bonus.includes(word)) && !givesAwayAny(word, open);

/** The targets that public text would give away, which the designer must keep off the next board. */
export function targetsHiddenIn(text: string, language: Language): string[] {
  const letters = toTiles(text, language).replace(/\P{L}/gu, '');
  const runs = new Set<string>();
  for (let start = 0; start < letters.length; start++) {
    for (let end = start + SHORTEST_TARGET - 1; end <= Math.min(letters.length, start + LONGEST_WORD); end++) {
      runs.add(letters.slice(start, end)).add(`${letters.slice(start, end)}S`);
    }
  }
  return [...runs].filter((word) => kindOf(word, language) === 'target' && givesAway(text, word));
}
