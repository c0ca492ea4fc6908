// The rules for a designed board, checked against the text lists without the designer's or the solver's code.
import { readThemes } from '../../scripts/words/themes.ts';
import type { Board } from '../../src/engine/designer/solver.ts';
import type { Language } from '../../src/engine/words/languages.ts';
import { unfitInLines } from './reference-lines.ts';
import { referenceExists, referencePaths } from './reference-search.ts';
import { traceableWords, wordList } from './reference-solver.ts';

export const LIMITS = {
  4: { targets: [12, 20], themeWords: 2, keystone: [8, 10], recentPercent: 15 },
  5: { targets: [24, 36], themeWords: 4, keystone: [9, 12], recentPercent: 15 },
  6: { targets: [36, 56], themeWords: 5, keystone: [10, 14], recentPercent: 20 },
} as const;

export const BOARD_SIZES = [4, 5, 6] as const;

const RECENT_DAYS = 30;
const REGULAR_ENDING = /(ME|TE|SE|OS|L[OAE]S?|(IT|ILL|IC|ISIM)[OA]S?|[AEI]S?)$/;

export const within = (value: number, [min, max]: readonly [number, number]): boolean => value >= min && value <= max;

const readLists = (language: Language) => ({
  targets: wordList('targets', language).sort(),
  bonus: [...wordList('minor', language), ...wordList('bonus', language)].sort(),
  blocked: wordList('edits/blocked', language).sort(),
  themes: readThemes(language),
});
const listsByLanguage: Partial<Record<Language, ReturnType<typeof readLists>>> = {};
const listsOf = (language: Language) => (listsByLanguage[language] ??= readLists(language));

/** The percentage of a board's targets that were targets on the last 30 of the earlier boards. */
export function recentPercent({ targets }: Board, earlier: readonly Board[]): number {
  const recent = new Set(earlier.slice(-RECENT_DAYS).flatMap((old) => old.targets));
  return (100 * targets.filter((word) => recent.has(word)).length) / targets.length;
}

/** Whether a board's theme has come back before each of the language's other themes was used. */
export function cameBackEarly({ theme }: Board, earlier: readonly Board[], language: Language): boolean {
  const titles = earlier.map((old) => old.theme?.title);
  const lastUse = titles.lastIndexOf(theme?.title);
  const usedSince = new Set(titles.slice(lastUse));
  return lastUse >= 0 && listsOf(language).themes.some(({ title }) => !usedSince.has(title));
}

/** The blocked words that have a trail which is straight, or which is no part of a longer innocent word's trail. */
export function exposedWords(rows: readonly string[], blocked: string[], innocent: string[]): string[] {
  const textOf = (path: number[][]) => ` ${path.join(' ')} `;
  const isStraight = (path: number[][]) => [0, 1].some((axis) => new Set(path.map((cell) => cell[axis])).size === 1);
  return blocked.filter((word) => {
    const longer = innocent
      .filter(({ length }) => length > word.length)
      .flatMap((other) => referencePaths(rows, other));
    const covers = longer.flatMap((path) => [textOf(path), textOf(path.toReversed())]);
    return referencePaths(rows, word).some(
      (path) => isStraight(path) || !covers.some((cover) => cover.includes(textOf(path))),
    );
  });
}

/** Each rule, and whether the board meets it. `earlier` holds the channel's earlier boards, oldest first. */
export function checkRules(board: Board, size: 4 | 5 | 6, earlier: readonly Board[] = [], language: Language = 'en') {
  const lists = listsOf(language);
  const limits = LIMITS[size];
  const tiles = language === 'es' ? /^[A-ZÑ]+$/ : /^[A-Z]+$/;
  const { rows, targets, bonus } = board;
  const keystone = board.keystone ?? '';
  const themeWords = board.theme?.words ?? [];
  const written = lists.themes.find(({ title }) => title === board.theme?.title);
  const letters = rows.map((row) => [...row]);
  const listed = new Set(written ? [...written.words, ...written.keystones] : []);
  const traceableThemeWords = [...listed].filter((word) => word !== keystone && referenceExists(letters, word));
  const traceableBonus = traceableWords(lists.bonus, rows);
  // Spanish's regular forms are in no list, so they are known by their endings.
  const isRegularForm = (word: string) =>
    language === 'es' && !traceableBonus.includes(word) && REGULAR_ENDING.test(word) && referenceExists(letters, word);
  const usedTiles = targets.flatMap((word) => referencePaths(rows, word).flat());
  return {
    square: rows.length === size && rows.every((row) => tiles.test(row) && row.length === size),
    'targets as listed': traceableWords(lists.targets, rows).join() === targets.join(),
    'bonus words as listed': traceableBonus.join() === bonus.filter((word) => !isRegularForm(word)).join(),
    'target count': within(targets.length, limits.targets),
    'no short target': targets.every((word) => word.length >= 4),
    'long targets': 5 * targets.filter((word) => word.length >= 6).length >= targets.length,
    'recent targets': recentPercent(board, earlier) <= limits.recentPercent,
    'keystone length': within(keystone.length, limits.keystone),
    'keystone is the one longest target': targets.filter((word) => word.length >= keystone.length).join() === keystone,
    'no longer bonus word': [...traceableBonus, ...bonus].every((word) => word.length <= keystone.length),
    "keystone is the theme's": written?.keystones.includes(keystone) === true,
    'theme words as listed': traceableThemeWords.sort().join() === themeWords.join(),
    'theme words are targets': themeWords.every((word) => targets.includes(word)),
    'theme word count': themeWords.length >= limits.themeWords,
    'theme in its turn': !cameBackEarly(board, earlier, language),
    'every tile used': new Set(usedTiles.map(String)).size === size * size,
    'no blocked word': exposedWords(rows, traceableWords(lists.blocked, rows), targets).length === 0,
    'no unfit word in a row or column': unfitInLines(rows, language).length === 0,
  };
}

export const brokenRules = (...args: Parameters<typeof checkRules>): string[] =>
  Object.entries(checkRules(...args)).flatMap(([rule, holds]) => (holds ? [] : [rule]));
