// The run of days in designer.test.ts holds ordinary boards to the same rule.
import { describe, expect, test } from 'vitest';
import { design } from '../../../src/engine/designer/designer.ts';
import { hasWordInLine } from '../../../src/engine/designer/lines.ts';
import { Grid } from '../../../src/engine/search/grid.ts';
import { exists } from '../../../src/engine/search/search.ts';
import { LANGUAGES, type Language } from '../../../src/engine/words/languages.ts';
import { unfitWords } from '../../../src/engine/words/lexicon.ts';
import { bitOf } from '../../../src/engine/words/trie.ts';
import { unfitInLines } from '../../support/reference-lines.ts';
import { wordList } from '../../support/reference-solver.ts';

function designerRefuses(rows: string[], language: Language): boolean {
  const { tiles, stride } = new Grid(rows);
  const bits = tiles.map(bitOf);
  return bits.some((_, tile) => hasWordInLine(unfitWords(language), { bits, stride }, tile));
}

describe('reading rows and columns', () => {
  test.each([
    ['across', 'en', 'RTRSS/IRAPE', ['RAPE']],
    ['backwards', 'en', 'SUNA/OOOO', ['ANUS']],
    ['down', 'en', 'OA/ON/OU/OS', ['ANUS']],
    ['upwards', 'en', 'SO/UO/NO/AO', ['ANUS']],
    ['of three letters', 'en', 'OTITO', ['TIT']],
    ['that is in no dictionary', 'en', 'OKKKO', ['KKK']],
    ['in English on a Spanish board', 'es', 'OSLUTO', ['SLUT']],
    ['in English on a French board', 'fr', 'OTURDO', ['TURD']],
    ['as a Spanish conjugation', 'es', 'CAGUE', ['CAGUE']],
    ['as a French conjugation', 'fr', 'SUCEZ', ['SUCE', 'SUCEZ']],
    ['as an irregular English plural', 'en', 'PENES', ['PENES']],
    ['with Ñ for N', 'es', 'ÑAZI', ['NAZI']],
    ['with N for Ñ', 'es', 'CONO', ['CONO']],
  ] as const)('finds an unfit word %s', (_, language, board, words) => {
    expect(unfitInLines(board.split('/'), language)).toEqual(words);
    expect(designerRefuses(board.split('/'), language)).toBe(true);
  });

  test.each([
    ['turns a corner', 'ANU/OOS'],
    ['runs on into the next row', 'OOAN/USOO'],
    ['is unfit only in French', 'RACE/PINE'],
  ])('passes a word on an English board that %s', (_, board) => {
    expect(unfitInLines(board.split('/'))).toEqual([]);
    expect(designerRefuses(board.split('/'), 'en')).toBe(false);
  });

  test.each(LANGUAGES)('in %s, the designer refuses every listed word that fits in a row', (language) => {
    const words = [language, 'en']
      .flatMap((from) =>
        (['edits/blocked', 'edits/never-target', 'unfit'] as const).map((list) => wordList(list, from)),
      )
      .flat()
      .filter((word) => word.length <= 6);
    expect(words.length).toBeGreaterThan(1000);
    expect(words.filter((word) => !designerRefuses([word], language))).toEqual([]);
  });
});

describe('no unfit word reads along a row or a column', () => {
  test.each([
    ['en', 'GRAPES', 'holds one'],
    ['en', 'PLANARIA', 'holds one backwards'],
    ['en', 'NIGHTOWL', 'holds a blocked one'],
    ['en', 'SEX', 'is one'],
    ['es', 'CUMPLEAÑOS', 'holds one with Ñ for N'],
    ['es', 'CLASSE', 'holds an English one'],
    ['fr', 'CONCOMBRE', 'holds one'],
  ] as const)("in %s, around a host's word %s, which %s", (language, word, _) => {
    for (const size of [4, 5, 6] as const) {
      for (const seed of [1, 2, 3]) {
        const { rows } = design({ language, size, seed, word });
        expect(exists(rows, word)).toBe(true);
        expect(unfitInLines(rows, language), rows.join('/')).toEqual([]);
      }
    }
  });

  test("when a host's word nearly fills the board, so that the other rules give way", () => {
    for (const seed of [1, 2, 3]) {
      const { rows } = design({ size: 4, seed, word: 'CLASSIFICATIONS' });
      expect(unfitInLines(rows), rows.join('/')).toEqual([]);
    }
  });

  test('when every word is recent, so that the limit on repeats is dropped', () => {
    const { rows } = design({ language: 'es', size: 4, seed: 8, recentTargets: wordList('targets', 'es') });
    expect(unfitInLines(rows, 'es'), rows.join('/')).toEqual([]);
  });
});
