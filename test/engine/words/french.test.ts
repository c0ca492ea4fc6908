import { describe, expect, test } from 'vitest';
import { listsOf } from '../../support/lists.ts';

const { kindOf, against } = listsOf('fr');

describe('a word is what a player would expect', () => {
  test.each([
    ['participles that are used as adjectives', 'target', 'raisonne coince'],
    ['participles that are not', 'minor', 'crie hesite noue'],
    ['everyday words', 'target', 'maison chien manger marteau'],
    ['words whose accents fold', 'target', 'garcon foret noel'],
    ['words with Œ', 'target', 'coeur oeuf soeur boeuf'],
    ['feminines and common participles', 'target', 'heureuse actrice oublie fait'],
    ['three-letter words', 'minor', 'eau ete pas'],
    ['plurals', 'minor', 'maisons chevaux oeufs metres grammes vacances'],
    ['the commonest conjugations', 'minor', 'sont veux serons'],
    ['words that look like names or English', 'target', 'bras sofa pour corps'],
    ['everyday words that subtitles seldom use', 'target', 'ortie tamis cigale tulipe'],
    ['nouns that subtitles attest only as forms of other words', 'target', 'carriere baie plaine'],
    ['metric units', 'target', 'metre kilometre gramme'],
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

  test('NOUE scores, but is no target', () => {
    expect(['minor', 'bonus']).toContain(kindOf('noue'));
  });
});

test('demoted words still score, and added names do not', () => {
  expect(against('demote', ['bonus'])).toEqual([]);
  expect(against('never-target', ['bonus'])).toEqual([]);
  expect(against('names', ['name'])).toEqual([]);
});
