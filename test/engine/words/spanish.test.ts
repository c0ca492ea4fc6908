import { describe, expect, test } from 'vitest';
import { listsOf } from '../../support/lists.ts';

const { kindOf, against } = listsOf('es');

describe('a word is what a player would expect', () => {
  test.each([
    ['everyday words', 'target', 'casa perro agua comer martillo'],
    ['words whose accents fold', 'target', 'arbol cancion diccion cigueña'],
    ['words with Ñ, and their neighbours without', 'target', 'niño caña cana cono'],
    ['feminines and common participles', 'target', 'niña alemana comido'],
    ['three-letter words', 'minor', 'año con pan red'],
    ['plurals', 'minor', 'casas luces vacaciones'],
    ['the commonest conjugations', 'minor', 'tiene quiero dijo corras'],
    ['words that look like names or English', 'target', 'dios sofa'],
    ['nouns that the dictionary has only as forms of other words', 'target', 'vida hacha bañera'],
    ['a noun that is also a form of the demoted LAZAR', 'target', 'lazo'],
    ['other conjugations', 'bonus', 'cantabamos comeremos estuviesemos'],
    ['verbs with pronouns', 'bonus', 'ayudame decirlo casarse damelo'],
    ['rare words', 'bonus', 'adarga alcuza'],
    ['words that are also names', 'bonus', 'atenea bruce carla teresa'],
    ['words that sit badly at work', 'bonus', 'masturbar masturbacion ano cocaina violar idiota'],
    ['the forms of those', 'bonus', 'drogas estupidas violada'],
    ['a noun that is also a form of the never-target ABUSAR', 'bonus', 'abuso'],
    ['words that are vulgar in some countries', 'bonus', 'coger cogido concha pija polla'],
    ['modern words', 'bonus', 'tuitear selfi selfis emoji'],
    ['slurs and obscenity', 'blocked', 'subnormal subnormales sudaca maricon coño putas'],
    ['names', 'name', 'madrid mexico españa javier isabel'],
    ['abbreviations', 'refused', 'sra srta dra etc avda'],
    ['Ñ spelled as N', 'refused', 'nino manana'],
  ])('%s: %s', (_, kind, words) => {
    expect(words.split(' ').filter((word) => kindOf(word) !== kind)).toEqual([]);
  });
});

test('demoted words still score, and added names do not', () => {
  expect(against('demote', ['bonus'])).toEqual([]);
  expect(against('never-target', ['bonus'])).toEqual([]);
  expect(against('names', ['name'])).toEqual([]);
});
