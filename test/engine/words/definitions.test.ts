import { describe, expect, test } from 'vitest';
import { makeScreen, toMeaning } from '../../../scripts/words/en/glosses.ts';
import { readEdits, readLines } from '../../../scripts/words/files.ts';
import { clue, define } from '../../../src/engine/words/definitions.ts';

const upper = (words: Iterable<string>) => [...words].map((word) => word.toUpperCase());
// A small grid, or a stored puzzle, has minor words among its targets.
const targets = upper([...readLines('en/targets.txt'), ...readLines('en/minor.txt')]);
const defined = upper(readLines('en/definitions.tsv').map((line) => line.slice(0, line.indexOf('\t'))));
const slow = { timeout: 30_000 };

describe('define', () => {
  test.each([
    ['CAT', 'CAT', /purrs/],
    ['CATS', 'CAT', /purrs/],
    ['MICE', 'MOUSE', /rodent/],
    ['SNORTED', 'SNORT', /nose/],
    ['HOPED', 'HOPE', /wish/],
    ['HOPPED', 'HOP', /jump/],
    ['DIED', 'DIE', /living/],
    ['DYED', 'DYE', /color/],
    ['SPICES', 'SPICE', /seasoning/],
    ['EYES', 'EYE', /sight/],
    ['HERRING', 'HERRING', /fish/],
    ['NEWS', 'NEWS', /events/],
    ['WAS', 'BE', /exist/],
    ['ARE', 'BE', /exist/],
    ['THE', 'THE', /particular/],
    ['ITS', 'ITS', /belonging/],
    ['TACO', 'TACO', /tortilla/],
    ['SHREW', 'SHREW', /animal/],
    ['LICHEN', 'LICHEN', /rocks/],
    ['ARC', 'ARC', /curved/],
    ['COLOUR', 'COLOUR', /light/],
    ['ROADMAP', 'ROADMAP', /plan/],
  ])('%s is found under %s', (word, base, meaning) => {
    expect(define(word, 'en')).toEqual({
      base: base === word ? undefined : base,
      meaning: expect.stringMatching(meaning),
    });
  });

  test.each(['', 'A', 'AAAAA', 'ZZZZZ', 'CA', 'CAT\t', 'CAT\nCATS', '😀'])('%j has no entry', (word) => {
    expect(define(word, 'en')).toBeUndefined();
    expect(clue(word, 'en')).toBeUndefined();
  });

  test('every target has a meaning', slow, () => {
    expect(targets.filter((word) => !define(word, 'en'))).toEqual([]);
  });

  test('blocked and never-target words have none', () => {
    const words = upper([...readEdits('en', 'blocked'), ...readEdits('en', 'never-target')]);
    expect(words.filter((word) => define(word, 'en') ?? clue(word, 'en'))).toEqual([]);
  });

  test('every line of the file is found, and is one short phrase fit for work', slow, () => {
    const isUnfit = makeScreen();
    const faulty = defined.filter((word) => {
      const meaning = define(word, 'en')?.meaning ?? '';
      return !/^[a-z][ -~]{0,158}[^.,;: ]$/.test(meaning) || isUnfit(meaning);
    });
    expect(faulty).toEqual([]);
  });

  test.each([
    ['having ones attention engaged', "having one's attention engaged"],
    ['judgments, especially ones based on opinion', 'judgments, especially ones based on opinion'],
    ['cut with or as if with a blade', 'cut with a blade'],
    ['of or relating to the moon', 'to do with the moon'],
    ['informal terms for the nose', 'the nose'],
    ['a sensation, e.g., heat', 'a sensation, such as heat'],
  ])('the gloss "%s" reads "%s"', (gloss, meaning) => {
    expect(toMeaning(gloss, false)).toBe(meaning);
  });

  test.each(['disparaging terms for small people', 'offensive names for a man', 'slang term for a woman'])(
    'the gloss "%s" is unfit',
    (gloss) => {
      expect(makeScreen()(gloss)).toBe(true);
    },
  );

  test('a long gloss loses whole phrases', () => {
    const head = `a ${'very '.repeat(28)}tall tree`;
    expect(toMeaning(`${head}, grown for its timber`, true)).toBe(head);
  });
});

describe('clue', () => {
  test('is the meaning when that gives nothing away', () => {
    expect(clue('CATS', 'en')).toBe('a small furry pet that purrs');
  });

  test.each([
    ['ENGAGED', 'having agreed to marry, or busy with something'],
    ['RUNT', 'the smallest animal in a litter'],
    ['TONED', 'firm up muscles, or soften an effect'],
    ['TONES', 'the quality of a sound or voice'],
    ['LYNX', 'a wild cat with tufted ears'],
  ])('gives the everyday sense of %s', (word, text) => {
    expect([clue(word, 'en'), define(word, 'en')?.meaning]).toEqual([text, text]);
  });

  test('is a synonym when the meaning holds the word', () => {
    expect(define('VIOLIN', 'en')?.meaning).toContain('violin');
    expect(clue('VIOLIN', 'en')).toBe("much the same as 'fiddle'");
  });

  test('is another sense when there is no synonym', () => {
    expect(define('HOSTESS', 'en')?.meaning).toContain('host');
    expect(clue('HOSTESS', 'en')).toBe('a woman innkeeper');
  });

  test.each([
    ['CITRIC', 'of or related to ___ acid'],
    ['BLANKS', 'a ___ character used to separate successive words in writing or printing'],
  ])('masks the stem of the minor word %s', (word, masked) => {
    expect(clue(word, 'en')).toBe(masked);
  });

  test('is never masked for a target', () => {
    expect(upper(readLines('en/targets.txt')).filter((word) => clue(word, 'en')?.includes('___'))).toEqual([]);
  });

  test('is the whole meaning for every target of three or four letters', () => {
    const short = targets.filter((word) => word.length <= 4);
    expect(short.filter((word) => clue(word, 'en') !== define(word, 'en')?.meaning)).toEqual([]);
  });

  test('every target has one, without the word or its base', slow, () => {
    const faulty = targets.filter((word) => {
      const text = clue(word, 'en')?.toUpperCase();
      return !text || text.includes(word) || text.includes(define(word, 'en')?.base ?? word);
    });
    expect(faulty).toEqual([]);
  });
});
