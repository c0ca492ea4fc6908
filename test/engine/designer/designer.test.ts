import { describe, expect, test } from 'vitest';
import { designDays } from '../../../src/engine/designer/days.ts';
import { design, designGently, wordsLeftOut } from '../../../src/engine/designer/designer.ts';
import { seededRandom } from '../../../src/engine/designer/random.ts';
import { themesInTurn } from '../../../src/engine/designer/rotation.ts';
import { type Board, blockedTrails, solve } from '../../../src/engine/designer/solver.ts';
import { exists } from '../../../src/engine/search/search.ts';
import { LANGUAGES } from '../../../src/engine/words/languages.ts';
import { themes } from '../../../src/engine/words/themes.ts';
import { brokenRules, exposedWords, LIMITS, BOARD_SIZES as SIZES, within } from '../../support/reference-rules.ts';
import { wordList } from '../../support/reference-solver.ts';
import { SLOW } from '../../support/slow.ts';

/** Longer than the 30 dailies whose targets count as recent. */
const QUICK_DAYS = 40;

const titles = themes('en').map(({ title }) => title);
const titlesBut = (...left: (string | undefined)[]) => titles.filter((title) => !left.includes(title));
const [blockedWord = ''] = wordList('edits/blocked');

describe('a daily board', () => {
  const kinds = LANGUAGES.flatMap((language) => SIZES.map((size) => [language, size] as const));

  test.each(kinds)('in %s at size %i meets every rule, day after day', (language, size) => {
    const days = SLOW ? themes(language).length + 10 : QUICK_DAYS;
    const boards: Board[] = [];
    for (const board of designDays(days, { language, size, seed: 1 })) {
      const name = `day ${boards.length + 1}, "${board.theme?.title}", ${board.rows.join('/')}`;
      expect(brokenRules(board, size, boards, language), name).toEqual([]);
      expect(board).toEqual({ ...solve(board.rows, { language }), theme: board.theme });
      boards.push(board);
    }
    expect(boards).toHaveLength(days);
  });

  test('follows from its seed, and is new each time without one', () => {
    expect(design({ seed: 7 })).toEqual(design({ size: 5, seed: '7' }));
    expect(design({ seed: 7 }).rows).not.toEqual(design({ seed: 8 }).rows);
    expect(design().rows).not.toEqual(design().rows);
  });

  test('is still designed when every theme and every word is recent', () => {
    const recentKeystones = themes('en').flatMap(({ keystones }) => keystones);
    const board = design({
      size: 4,
      seed: 1,
      recentThemes: titles,
      recentKeystones,
      recentTargets: wordList('targets'),
    });
    expect(brokenRules(board, 4)).toEqual([]);
  });

  test('keeps to the limit on recent targets, which may be in lower case', () => {
    const first = design({ seed: 1 });
    const recentTargets = first.targets.map((word) => word.toLowerCase());
    const { targets } = design({ seed: 1, recentTargets });
    expect(targets.filter((word) => first.targets.includes(word)).length).toBeLessThanOrEqual(0.15 * targets.length);
  });

  test('comes in three sizes only', () => {
    expect(() => design({ size: 7 as never })).toThrow('4, 5 or 6');
  });

  test('is in one of our languages only', () => {
    expect(() => design({ language: 'de' as never })).toThrow('one of en, es, fr, not de');
    expect(() => solve(['SEAT'], { language: 'constructor' as never })).toThrow('one of en, es, fr');
  });

  test('is the same when designed gently', async () => {
    expect(await designGently({ size: 6, seed: 1 })).toEqual(design({ size: 6, seed: 1 }));
  });
});

describe("a board's theme", () => {
  const titleAfter = (recentThemes: string[], seed = 1) => design({ size: 4, seed, recentThemes }).theme?.title;

  test('is one that has not been used', () => {
    for (const title of titles.slice(0, 5)) expect(titleAfter(titlesBut(title))).toBe(title);
  });

  test('is any of the unused ones, by the seed', () => {
    const unused = titles.slice(0, 2);
    const chosen = Array.from({ length: 20 }, (_, seed) => titleAfter(titlesBut(...unused), seed));
    expect(new Set(chosen)).toEqual(new Set(unused));
  });

  test('is the one whose last use is oldest, once all have been used', () => {
    expect(titleAfter(titles)).toBe(titles[0]);
    expect(titleAfter(titles.toReversed())).toBe(titles.at(-1));
    expect(titleAfter([...titles, ...titles.slice(0, 3)])).toBe(titles[3]);
  });

  test('is not changed by a title that is no theme', () => {
    expect(titleAfter(['A withdrawn title', ...titles])).toBe(titles[0]);
  });

  test('comes back with a keystone that has not been used, in either case', () => {
    const fitting = (keystones: string[]) => keystones.filter(({ length }) => within(length, LIMITS[5].keystone));
    const withChoice = themes('en').filter(({ keystones }) => fitting(keystones).length > 1);
    const repeats = withChoice.slice(0, 20).filter(({ title, keystones }) => {
      const used = fitting(keystones).slice(1);
      const recentKeystones = used.map((word) => word.toLowerCase());
      return used.includes(design({ seed: 1, recentThemes: titlesBut(title), recentKeystones }).keystone ?? '');
    });
    expect(repeats.map(({ title }) => title)).toEqual([]);
  });

  test('is, among the unused ones, a theme that still has an unused keystone', () => {
    const [fresh, ...others] = themes('en');
    const recentKeystones = others.flatMap(({ keystones }) => keystones);
    expect(design({ seed: 1, recentKeystones }).theme?.title).toBe(fresh?.title);
  });

  test("counts the theme's other keystones as theme words", () => {
    const history = { size: 6, recentThemes: [], recentKeystones: [], secrets: [] } as const;
    const [offered] = themesInTurn({ ...history, language: 'en' }, seededRandom(1));
    const written = themes('en').find(({ title }) => title === offered?.theme.title);
    expect(written?.keystones.length).toBeGreaterThan(1);
    expect(offered?.theme.words).toEqual([...(written?.words ?? []), ...(written?.keystones ?? [])]);
  });
});

describe('secret words', () => {
  test.each(SIZES)('are not targets at size %i, in either case', (size) => {
    for (const seed of [1, 2, 3]) {
      const { targets } = design({ size, seed });
      const board = design({ size, seed, secrets: targets.map((word) => word.toLowerCase()) });
      expect(board.targets.filter((word) => targets.includes(word))).toEqual([]);
      expect(brokenRules(board, size)).toEqual([]);
    }
  });

  test('rule out a theme whose keystones all hold one, even if its turn has come', () => {
    const [{ title = '', keystones = [] } = {}] = themes('en');
    const board = design({ seed: 1, recentThemes: titlesBut(title), secrets: keystones });
    expect(board.theme?.title).toBe(titles[1]);
  });
});

describe("a board around a host's word", () => {
  const words = ['BOB', 'CAT', 'PIRN', 'ZYXQUARK', 'DESSERTS', 'HAPPYBIRTHDAYBOB'];

  test.each(words.flatMap((word) => SIZES.map((size) => [word, size] as const)))('%s at size %i', (word, size) => {
    const board = design({ size, word: word.toLowerCase(), seed: 1 });
    const solved = solve(board.rows);
    expect(board.keystone).toBe(word);
    expect(board).not.toHaveProperty('theme');
    expect(exists(board.rows, word)).toBe(true);
    expect(board.targets).toEqual([...new Set([...solved.targets, word])].sort());
    expect(board.targets.length).toBeGreaterThanOrEqual(5);
    expect(board.bonus).toEqual(solved.bonus.filter((bonus) => bonus !== word));
    expect(
      exposedWords(
        board.rows,
        blockedTrails(board.rows, 'en').map(({ word }) => word),
        [word],
      ),
    ).toEqual([]);
  });

  test.each([
    ['es', 'cumpleaños', 'CUMPLEAÑOS'],
    ['es', 'cumplean\u0303os', 'CUMPLEAÑOS'],
    ['fr', 'manœuvrée', 'MANOEUVREE'],
    ['en', 'piñata', 'PINATA'],
  ] as const)('in %s, %s is laid as %s', (language, word, keystone) => {
    const board = design({ language, word, seed: 1 });
    expect(board.keystone).toBe(keystone);
    expect(exists(board.rows, keystone)).toBe(true);
  });

  test('meets the other rules where it can', () => {
    const rulesOfThemes = ['targets as listed', "keystone is the theme's", 'theme word count'];
    expect(brokenRules(design({ word: 'KUBERNETES', seed: 1 }), 5)).toEqual(rulesOfThemes);
  });

  test.each([
    ['en', 'NIGHTOWL'],
    ['es', 'COMPUTADORA'],
    ['fr', 'HABITER'],
  ] as const)('in %s, bends the blocked word in %s, and gives it no other trail', (language, word) => {
    const blocked = wordList('edits/blocked', language).filter((part) => word.includes(part));
    expect(blocked).not.toEqual([]);
    for (let seed = 0; seed < 10; seed++) {
      expect(exposedWords(design({ language, word, seed }).rows, blocked, [word])).toEqual([]);
    }
  });

  test.each([
    ['has no room at size 4', 'Q'.repeat(16)],
    ['is not 3 to 16 letters', 'AT'],
    ['is not 3 to 16 letters', ''],
    ['is not 3 to 16 letters', 'A'.repeat(17)],
    ['is not 3 to 16 letters', 'R2D2'],
    ['is a blocked word', blockedWord],
  ])('is refused if the word %s (%#)', async (reason, word) => {
    expect(() => design({ size: 4, word, seed: 1 })).toThrow(
      new RangeError(`No board fits around that word: "${word}" ${reason}.`),
    );
    expect(await designGently({ size: 4, word, seed: 1 })).toBeUndefined();
  });
});

describe("a board around a host's several words", () => {
  test.each([
    ['en', 5, 'team roadmap Launch GROWTH', 'ROADMAP', 'GROWTH LAUNCH TEAM'],
    ['en', 6, 'team roadmap Launch GROWTH', 'ROADMAP', 'GROWTH LAUNCH TEAM'],
    ['en', 5, 'zyxquark bob cats pirn', 'ZYXQUARK', 'BOB CATS PIRN'],
    ['en', 4, 'teamwork team TEAM', 'TEAMWORK', 'TEAM'],
    ['es', 5, 'cumpleaños piñata música', 'CUMPLEAÑOS', 'MUSICA PIÑATA'],
    ['fr', 5, 'cœur équipe séminaire', 'SEMINAIRE', 'COEUR EQUIPE'],
  ] as const)('in %s at size %i plants %s', (language, size, typed, keystone, others) => {
    const words = others.split(' ');
    for (const seed of [1, 2, 3]) {
      const board = design({ language, size, seed, word: typed.split(' ') });
      const solved = solve(board.rows, { language });
      expect(board).toMatchObject({ keystone, theme: { title: null, words } });
      expect([keystone, ...words].filter((word) => !exists(board.rows, word))).toEqual([]);
      expect(board.targets).toEqual([...new Set([...solved.targets, keystone, ...words])].sort());
      expect(board.bonus).toEqual(solved.bonus.filter((word) => !board.targets.includes(word)));
      expect(blockedTrails(board.rows, language)).toEqual([]);
    }
  });

  test.each(['ROADMAP LAUNCH TEAM GROWTH', 'SUMMER BEACH SAND'])(
    'has no word longer than the keystone of %s',
    (typed) => {
      for (const seed of [1, 2, 3, 4, 5]) {
        const { keystone, targets, bonus } = design({ seed, word: typed.split(' ') });
        expect([...targets, ...bonus].filter((word) => word.length > keystone.length)).toEqual([]);
      }
    },
  );

  test('is the same for one word in a list, and is an ordinary board for an empty list', () => {
    expect(design({ seed: 1, word: ['roadmap', 'ROADMAP'] })).toEqual(design({ seed: 1, word: 'roadmap' }));
    expect(design({ seed: 1, word: [] })).toEqual(design({ seed: 1 }));
  });

  test('is refused with each word that does not fit, and the reason', () => {
    // ROADMAPPING and the Zs share no letter, and together have more than 16.
    const word = ['roadmapping', 'road', 'r2d2', 'zzzzzz', 'ZZZZZZ', blockedWord];
    expect(() => design({ size: 4, seed: 1, word })).toThrow(
      new RangeError(
        'No board fits around those words: "R2D2" is not 3 to 16 letters; "ZZZZZZ" has no room at size 4; ' +
          `"${blockedWord}" is a blocked word.`,
      ),
    );
  });

  test('holds the words that do fit when it is designed gently', async () => {
    const word = ['ROADMAPPING', 'ROAD', 'ZZZZZZ'];
    const board = await designGently({ size: 4, seed: 1, word });
    expect(board?.theme).toEqual({ title: null, words: ['ROAD'] });
    expect(wordsLeftOut(word, board)).toEqual(['ZZZZZZ']);
  });
});
