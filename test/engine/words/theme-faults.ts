// What can be wrong with a theme. Every fault is a sentence that names the file, the title and the word.
import { faultOfClue } from '../../../scripts/words/clue-rules.ts';
import type { CluedTheme } from '../../../scripts/words/themes.ts';
import { designOnTheme } from '../../../src/engine/designer/designer.ts';
import { grow } from '../../../src/engine/designer/grow.ts';
import { finish } from '../../../src/engine/designer/pace.ts';
import { planOf } from '../../../src/engine/designer/plan.ts';
import { seededRandom } from '../../../src/engine/designer/random.ts';
import type { Size } from '../../../src/engine/designer/rules.ts';
import { exists } from '../../../src/engine/search/search.ts';
import { type Language, toTiles } from '../../../src/engine/words/languages.ts';
import { kindOf } from '../../../src/engine/words/lexicon.ts';
import type { WrittenTheme } from '../../../src/engine/words/themes.ts';
import { givesAway } from '../../../src/rules/spoilers.ts';
import { BOARD_SIZES, LIMITS, within } from '../../support/reference-rules.ts';

export type FiledTheme = WrittenTheme & { file: string };

const FEWEST_THEMES = { en: 400, es: 150, fr: 150 };
/** Only a theme with a word that is hard to plant needs the wider searches. */
const WIDTHS = [1, 1, 2, 2, 4, 4, 8, 16, 32];
const NO_HISTORY = { recentTargets: [], secrets: [] };

const named = ({ file, title }: FiledTheme, faults: (string | false)[]) =>
  faults.flatMap((fault) => (fault ? `${file}, "${title}": ${fault}` : []));

const repeatsIn = (words: string[]) => words.filter((word, at) => words.indexOf(word) < at);

const keystonesFor = ({ keystones }: WrittenTheme, size: Size) =>
  keystones.filter(({ length }) => within(length, LIMITS[size].keystone));

export function formatFaults(theme: FiledTheme, language: Language): string[] {
  const { title, link, keystones, words } = theme;
  const titleWords: string[] = toTiles(title, language).match(/\p{L}+/gu) ?? [];
  const isInTitle = (word: string) => ['', 'S', 'ES'].some((ending) => titleWords.includes(word + ending));
  const all = [...keystones, ...words];
  return named(theme, [
    title.length > 40 && `the title has ${title.length} characters, and may have 40`,
    link.length > 60 && `the link has ${link.length} characters, and may have 60`,
    !within(keystones.length, [2, 4]) && `give 2 to 4 keystones, not ${keystones.length}`,
    !within(words.length, [16, 30]) && `give 16 to 30 words, not ${words.length}`,
    ...BOARD_SIZES.map(
      (size) =>
        keystonesFor(theme, size).length === 0 &&
        `size ${size} needs a keystone of ${LIMITS[size].keystone.join(' to ')} letters`,
    ),
    ...keystones.map((word) => !within(word.length, [8, 14]) && `the keystone ${word} must have 8 to 14 letters`),
    ...words.map((word) => !within(word.length, [4, 8]) && `${word} must have 4 to 8 letters`),
    ...repeatsIn(all).map((word) => `${word} is listed twice`),
    ...all.filter(isInTitle).map((word) => `the title gives away ${word}`),
  ]);
}

export function wordFaults(theme: FiledTheme, language: Language): string[] {
  const faults = [...theme.keystones, ...theme.words].map((word) => {
    const kind = kindOf(word, language);
    return kind !== 'target' && `${word} is not a target: it is ${kind ? `a ${kind} word` : 'in no list'}`;
  });
  return named(theme, faults);
}

/** A hint would mask any other word of the theme, so a clue must hold none. */
export function clueFaults(theme: FiledTheme & Pick<CluedTheme, 'entries'>, language: Language): string[] {
  const faults = theme.entries.flatMap(({ tiles, clue }, at) => {
    const fault = faultOfClue(tiles, clue, language);
    const words = clue.match(/\p{L}+/gu) ?? [];
    const other = theme.entries.find(
      (entry) => entry.tiles !== tiles && words.some((word) => givesAway(word, entry.tiles)),
    );
    const twin = theme.entries.slice(0, at).find((entry) => entry.clue === clue);
    return [
      fault !== undefined && `the clue for ${tiles} ${fault}`,
      other !== undefined && `the clue for ${tiles} gives away ${other.tiles}`,
      twin !== undefined && `${tiles} has the same clue as ${twin.tiles}`,
    ];
  });
  return named(theme, faults);
}

/** The faults of a language's themes taken together. */
export function collectionFaults(themes: FiledTheme[], language: Language): string[] {
  const repeats = themes.flatMap((theme, at) => {
    const faults = themes
      .slice(0, at)
      .flatMap(({ file, title, keystones }) => [
        title.toLowerCase() === theme.title.toLowerCase() && `the title is also in ${file}`,
        ...theme.keystones
          .filter((word) => keystones.includes(word))
          .map((word) => `${word} is also a keystone of "${title}" in ${file}`),
      ]);
    return named(theme, faults);
  });
  const fewest = FEWEST_THEMES[language];
  const tooFew = `data/${language}/themes has ${themes.length} themes, and needs ${fewest}`;
  return themes.length < fewest ? [...repeats, tooFew] : repeats;
}

/** Asks the designer for a board on the theme at one size. */
export function designFaults(theme: FiledTheme, language: Language, size: Size): string[] {
  const keystones = keystonesFor(theme, size);
  if (keystones.length === 0) return [];
  const setting = { ...NO_HISTORY, language, size };
  const board = finish(designOnTheme({ ...theme, keystones }, setting, seededRandom(theme.title)));
  return named(theme, [!board && `no board of size ${size} can be designed around ${keystones.join(' or ')}`]);
}

/**
 * Grows boards until each keystone and each word has been on one, or the widest search has failed. The words are laid
 * as a host's words are, on any tiles. A daily lays only words that share tiles, so luck would decide for the longest.
 */
export function plantingFaults(theme: FiledTheme, language: Language): string[] {
  const random = seededRandom(theme.title);
  const layouts = BOARD_SIZES.flatMap((size) => keystonesFor(theme, size).map((keystone) => ({ size, keystone })));
  let unplanted = [...theme.keystones, ...theme.words];
  for (const width of WIDTHS) {
    for (const layout of layouts) {
      const themeWords = theme.words.filter((word) => unplanted.includes(word));
      if (themeWords.length === 0 && !unplanted.includes(layout.keystone)) continue;
      const plan = planOf({ ...NO_HISTORY, ...layout, language, themeWords, isHosts: true });
      const boards = finish(grow(plan, width, random));
      unplanted = unplanted.filter((word) => !boards.some(({ rows }) => exists(rows, word)));
    }
  }
  return named(
    theme,
    unplanted.map((word) => `${word} cannot be planted: no board of any size takes it`),
  );
}
