import { describe, expect, test } from 'vitest';
import { listsOf } from '../../support/lists.ts';

const { keystones, kindOf, against } = listsOf('fr');

describe('a word is what a player would expect', () => {
  test.each([
    ['everyday words', 'target', 'maison chien eau manger marteau'],
    ['words whose accents fold', 'target', 'ete garcon foret noel'],
    ['words with Œ', 'target', 'coeur oeuf oeufs soeur boeuf'],
    ['plurals, feminines and participles', 'target', 'maisons chevaux heureuse actrice oublie'],
    ['the commonest conjugations', 'target', 'sont veux fait'],
    ['words that look like names or English', 'target', 'bras sofa pas pour corps'],
    ['everyday words that subtitles seldom use', 'target', 'ortie tamis cigale tulipe'],
    ['nouns that subtitles attest only as forms of other words', 'target', 'vacances carriere baie plaine'],
    ['metric units', 'target', 'metres kilometre grammes'],
    ['other conjugations', 'bonus', 'chantions mangerent mangees'],
    ['rare words', 'bonus', 'ers stere etier'],
    ['words that are also names or English', 'bonus', 'isabelle maryland robert queen'],
    ['slang of one country', 'bonus', 'ripou hosto chelou'],
    ['words that sit badly at work', 'bonus', 'masturber anus cocaine violer idiot merde'],
    ['the forms of those', 'bonus', 'idiote meurtres violee'],
    ['words that are vulgar in Canada', 'bonus', 'gosses calice ciboire crisse'],
    ['modern words', 'bonus', 'selfies emoji covid googler googlaient'],
    ['regional words', 'bonus', 'septante tuque bobettes drache alloco'],
    ['slurs and obscenity', 'blocked', 'bougnoule negre negresses pede encule putes tabarnak'],
    ['names', 'name', 'madrid montreal senegal nathalie francois'],
    ['abbreviations, symbols and elided stems', 'refused', 'janv etc kbit jusqu lorsqu'],
    ['units that nobody uses', 'refused', 'yoctometre zettalitres'],
  ])('%s: %s', (_, kind, words) => {
    expect(words.split(' ').filter((word) => kindOf(word) !== kind)).toEqual([]);
  });

  test('a keystone is glad to be found, and is not a form of another word', () => {
    const kept = (words: string) => words.split(' ').filter((word) => keystones.has(word));
    expect(kept('papillon chocolat pamplemousse bibliotheque')).toHaveLength(4);
    expect(kept('masturber cimetiere pneumonie kidnapper charlatan')).toEqual([]);
    expect(kept('chaussures heureuse developpe regardant lesquels')).toEqual([]);
  });

  test('a word with a blocked word inside it is no keystone, since no board could hold it', () => {
    expect(kindOf('communiquer')).toBe('target');
    expect(keystones.has('communiquer')).toBe(false);
  });
});

test('demoted words still score, and added names do not', () => {
  expect(against('demote', ['bonus'])).toEqual([]);
  expect(against('never-target', ['bonus'])).toEqual([]);
  expect(against('names', ['name'])).toEqual([]);
});
