import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { dataFile, isWord, readLines, toListed } from '../../../scripts/words/files.ts';
import { LANGUAGES, type Language } from '../../../src/engine/words/languages.ts';
import { listsOf } from '../../support/lists.ts';
import { SLOW } from '../../support/slow.ts';

/** Each ending of a plural or an -s form, and the ending of its singular. */
const PLURAL_ENDINGS: Record<Language, [RegExp, string][]> = {
  en: [
    [/(?<!s)s$/, ''],
    [/(?<=[sxzho])es$/, ''],
    [/ies$/, 'y'],
    [/ves$/, 'f'],
    [/ves$/, 'fe'],
    [/men$/, 'man'],
  ],
  es: [
    [/s$/, ''],
    [/es$/, ''],
    [/ces$/, 'z'],
  ],
  fr: [
    [/s$/, ''],
    [/(?<=u)x$/, ''],
    [/aux$/, 'al'],
  ],
};

const NOT_PLURALS: Record<Language, string> = {
  en: 'aerodynamics athletics economics electronics genetics linguistics news robotics yourselves',
  es: 'antes dios ingles quizas',
  fr: 'apres cours express fils fois fonds gres mais mets mois pieux plus pres revers sous tacos venus vers',
};

describe.each(LANGUAGES)('the lists in data/%s', (language) => {
  const { targets, minor, bonus, names, blocked, against } = listsOf(language);
  const edits = readdirSync(dataFile(`${language}/edits`))
    .filter((file) => file.endsWith('.txt') && file !== 'abbreviations.txt')
    .map((file) => `edits/${file}`);

  test.each(['targets.txt', 'bonus.txt', 'minor.txt', 'names.txt', 'unfit.txt', ...edits])(
    '%s holds sorted lower-case words, each once',
    (file) => {
      const lines = readLines(`${language}/${file}`);
      const words = lines.map((word) => toListed(word, language));
      expect(lines.filter((word) => word !== word.toLowerCase())).toEqual([]);
      expect(words.filter((word, at) => !isWord(word, language) || word <= (words[at - 1] ?? ''))).toEqual([]);
    },
  );

  test('no word is in two lists', () => {
    expect([...targets, ...minor, ...names, ...blocked].filter((word) => bonus.has(word))).toEqual([]);
    expect([...targets, ...names, ...blocked].filter((word) => minor.has(word))).toEqual([]);
    expect([...names, ...blocked].filter((word) => targets.has(word))).toEqual([]);
    expect([...names].filter((word) => blocked.has(word))).toEqual([]);
  });

  test('the edits that every language has take effect', () => {
    expect(against('promote', ['target', 'minor'])).toEqual([]);
    expect(against('extra-accepted', ['target', 'minor', 'bonus'])).toEqual([]);
    expect(against('minor', ['minor', 'bonus'])).toEqual([]);
  });

  test('no target has three letters', () => {
    expect([...targets].filter((word) => word.length < 4)).toEqual([]);
  });

  test('no target is a common word with a plural ending, but for those that are words of their own', () => {
    const isCommon = (word: string) => targets.has(word) || minor.has(word);
    const looksPlural = (word: string) =>
      PLURAL_ENDINGS[language].some(
        ([ending, singular]) => ending.test(word) && isCommon(word.replace(ending, singular)),
      );
    const lookalikes = NOT_PLURALS[language].split(' ');
    expect([...targets].filter((word) => looksPlural(word) && !lookalikes.includes(word))).toEqual([]);
    expect([...minor].filter(looksPlural).length).toBeGreaterThan(1000);
  });

  test.runIf(SLOW)('the committed files are what `npm run words` builds', async () => {
    const { buildDictionary } = await import(`../../../scripts/words/${language}/dictionary.ts`);
    const built = buildDictionary();
    expect(Object.keys(built)).toContain(`${language}/targets.txt`);
    const stale = Object.entries(built).filter(([name, text]) => readFileSync(dataFile(name), 'utf8') !== text);
    expect(stale.map(([name]) => name)).toEqual([]);
  });
});
