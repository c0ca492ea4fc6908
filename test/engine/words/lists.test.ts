import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { dataFile, isWord, readEdits, readLines } from '../../../scripts/words/files.ts';
import { SIZES } from '../../../src/engine/designer/rules.ts';
import { LANGUAGES } from '../../../src/engine/words/languages.ts';
import { listsOf } from '../../support/lists.ts';
import { SLOW } from '../../support/slow.ts';

describe.each(LANGUAGES)('the lists in data/%s', (language) => {
  const { targets, bonus, keystones, names, blocked, against } = listsOf(language);
  const edits = readdirSync(dataFile(`${language}/edits`))
    .filter((file) => file.endsWith('.txt') && file !== 'abbreviations.txt')
    .map((file) => `edits/${file}`);

  test.each(['targets.txt', 'bonus.txt', 'keystones.txt', 'names.txt', 'unfit.txt', ...edits])(
    '%s holds sorted lower-case words, each once',
    (file) => {
      const words = readLines(`${language}/${file}`);
      expect(words.filter((word, at) => !isWord(word, language) || word <= (words[at - 1] ?? ''))).toEqual([]);
    },
  );

  test('no word is in two lists', () => {
    expect([...targets, ...names, ...blocked].filter((word) => bonus.has(word))).toEqual([]);
    expect([...names, ...blocked].filter((word) => targets.has(word))).toEqual([]);
    expect([...names].filter((word) => blocked.has(word))).toEqual([]);
  });

  test('the edits that every language has take effect', () => {
    expect(against('promote', ['target'])).toEqual([]);
    expect(against('extra-accepted', ['target', 'bonus'])).toEqual([]);
    expect([...readEdits(language, 'never-keystone')].filter((word) => keystones.has(word))).toEqual([]);
  });

  test('keystones are targets of 8 to 14 letters', () => {
    expect([...keystones].filter((word) => !targets.has(word) || !/^.{8,14}$/.test(word))).toEqual([]);
  });

  test.each(Object.entries(SIZES))('keystones for size %s last over two years', (_, { keystone }) => {
    const fit = [...keystones].filter(({ length }) => length >= keystone.min && length <= keystone.max);
    expect(fit.length).toBeGreaterThan(2 * 365);
  });

  test.runIf(SLOW)('the committed files are what `npm run words` builds', async () => {
    const { buildDictionary } = await import(`../../../scripts/words/${language}/dictionary.ts`);
    const built = buildDictionary();
    expect(Object.keys(built)).toContain(`${language}/targets.txt`);
    const stale = Object.entries(built).filter(([name, text]) => readFileSync(dataFile(name), 'utf8') !== text);
    expect(stale.map(([name]) => name)).toEqual([]);
  });
});
