import { describe, expect, test } from 'vitest';
import { listsOf } from '../../support/lists.ts';

const { keystones, kindOf, against } = listsOf('es');

describe('a word is what a player would expect', () => {
  test.each([
    ['everyday words', 'target', 'casa perro agua comer martillo'],
    ['words whose accents fold', 'target', 'arbol cancion cigueña'],
    ['words with Ñ, and their neighbours without', 'target', 'año niño caña cana cono'],
    ['plurals, feminines and participles', 'target', 'casas luces niña alemana cantado'],
    ['the commonest conjugations', 'target', 'tiene quiero dijo'],
    ['words that look like names or English', 'target', 'dios sofa con pan red'],
    ['nouns that the dictionary has only as forms of other words', 'target', 'vida hacha vacaciones bañera'],
    ['a noun that is also a form of the demoted LAZAR', 'target', 'lazo'],
    ['other conjugations', 'bonus', 'cantabamos comeremos estuviesemos'],
    ['verbs with pronouns', 'bonus', 'ayudame decirlo casarse damelo'],
    ['rare words', 'bonus', 'adarga alcuza ardid'],
    ['words that are also names', 'bonus', 'atenea bruce carla teresa'],
    ['words that sit badly at work', 'bonus', 'masturbar masturbacion ano cocaina violar idiota'],
    ['the forms of those', 'bonus', 'drogas estupidas violada'],
    ['a noun that is also a form of the never-target ABUSAR', 'bonus', 'abuso'],
    ['words that are vulgar in some countries', 'bonus', 'coger cogido concha pija polla'],
    ['modern words', 'bonus', 'tuit tuitear selfi selfis emoji videollamada'],
    ['slurs and obscenity', 'blocked', 'subnormal subnormales sudaca maricon coño putas'],
    ['names', 'name', 'madrid mexico españa javier isabel'],
    ['abbreviations', 'refused', 'sra srta dra etc avda'],
    ['Ñ spelled as N', 'refused', 'nino manana'],
  ])('%s: %s', (_, kind, words) => {
    expect(words.split(' ').filter((word) => kindOf(word) !== kind)).toEqual([]);
  });

  test('a keystone is glad to be found, and is not a form of another word', () => {
    const kept = (words: string) => words.split(' ').filter((word) => keystones.has(word));
    expect(kept('mariposa martillo chocolate espantapajaros')).toHaveLength(4);
    expect(kept('cementerio leucemia secuestro pornografia gilipollas')).toEqual([]);
    expect(kept('elefantes absoluta acordado estuvieron haberlas')).toEqual([]);
  });

  test('a word with a blocked word inside it is no keystone, since no board could hold it', () => {
    expect(kindOf('reputacion')).toBe('target');
    expect(keystones.has('reputacion')).toBe(false);
  });
});

test('demoted words still score, and added names do not', () => {
  expect(against('demote', ['bonus'])).toEqual([]);
  expect(against('never-target', ['bonus'])).toEqual([]);
  expect(against('names', ['name'])).toEqual([]);
});
