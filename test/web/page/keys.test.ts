import { expect, test } from 'vitest';
import { createLetterReader, isShortcut } from '../../../src/web/page/tracing/keys.ts';

test.each([
  ['a key of its own', 'es', 'a ñ o Ñ', 'AÑOÑ'],
  ['a dead key that the browser joins to its letter', 'es', 'Dead ñ Dead u\u0301 n', 'ÑUN'],
  ['a dead key that it does not', 'es', 'Dead n Dead u n', 'ÑUN'],
  ['a dead key and then a capital', 'es', 'Dead Shift N N', 'ÑN'],
  ['a plain tilde', 'es', 'a Shift ~ n o', 'AÑO'],
  ['a dead key that is taken back', 'es', 'Dead Escape n', 'N'],
  ['an Ñ where it is no tile', 'fr', 'ñ Dead n', 'NN'],
  ['an Ñ where it is no tile', 'en', 'ñ ~ n', 'NN'],
  ['accents and ligatures', 'fr', 'c œ u r É ç Dead ê', 'COEURECE'],
  ['keys that are no letter of the game', 'es', 'Enter F1 º ™ 2 ж', ''],
] as const)('%s, on a board in %s: %s types %s', (_, language, keys, word) => {
  const lettersOf = createLetterReader();
  const letters = keys.split(' ').map((key) => lettersOf(key, language));
  expect(letters.join('')).toBe(word);
});

test.each([
  ['Option and Q', { key: 'œ', altKey: true }, false],
  ['Option and N', { key: 'Dead', altKey: true }, false],
  ['AltGr and N, as Ctrl and Alt', { key: 'ñ', ctrlKey: true, altKey: true }, false],
  ['AltGr and 4, as Ctrl and Alt', { key: 'Dead', code: 'Digit4', ctrlKey: true, altKey: true }, false],
  ['Alt and D', { key: 'd', altKey: true }, true],
  ['Alt and Left', { key: 'ArrowLeft', altKey: true }, true],
  ['Alt and 2 on a French keyboard', { key: 'é', code: 'Digit2', altKey: true }, true],
  ['Ctrl and Ñ', { key: 'ñ', ctrlKey: true }, true],
  ['Command and R', { key: 'r', metaKey: true }, true],
])('whether %s is left to the browser', (_, chord, isLeft) => {
  expect(isShortcut({ code: '', ctrlKey: false, altKey: false, metaKey: false, ...chord })).toBe(isLeft);
});
