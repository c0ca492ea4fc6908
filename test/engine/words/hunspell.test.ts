import { expect, test } from 'vitest';
import { expandHunspell } from '../../../scripts/words/hunspell.ts';

const dic = (...entries: string[]) => [entries.length, ...entries].join('\n');

const wordsOf = (...args: Parameters<typeof expandHunspell>) =>
  expandHunspell(...args)
    .map(({ text }) => text)
    .sort();

const AFF = `
PFX r Y 1
PFX r 0 re .
PFX u N 1
PFX u 0 un [^u]
SFX S Y 2
SFX S 0 s [^y]
SFX S y ies y
SFX Ñ Y 1
SFX Ñ e er/S e
`;

test('a rule strips and adds only where its condition holds', () => {
  expect(wordsOf(AFF, dic('cat/S', 'fly/S', 'use/u', 'the'))).toEqual(['cat', 'cats', 'flies', 'fly', 'the', 'use']);
});

test('a word knows its entry, its last flag and what that flag was added to', () => {
  expect(expandHunspell(AFF, dic('bake/Ñ'))).toEqual([
    { text: 'bake', entry: 'bake', base: 'bake' },
    { text: 'baker', entry: 'bake', base: 'bake', flag: 'Ñ' },
    { text: 'bakers', entry: 'bake', base: 'baker', flag: 'S' },
  ]);
});

test('a prefix takes suffixes only if it combines, and never a second prefix', () => {
  expect(wordsOf(AFF, dic('lock/Sru'))).toEqual(['lock', 'locks', 'relock', 'relocks', 'unlock']);
});

test('unwanted flags are skipped, in continuations too', () => {
  expect(wordsOf(AFF, dic('bake/ÑSr'), (flag) => flag === 'Ñ')).toEqual(['bake', 'baker']);
});

test('long flags are read in pairs, and a suffix may allow a prefix', () => {
  const aff = "FLAG long\nPFX L' Y 1\nPFX L' 0 l' .\nSFX S. Y 2\nSFX S. 0 0/L' .\nSFX S. 0 s .";
  expect(wordsOf(aff, dic('ami/S.'))).toEqual(['ami', 'ami', 'amis', "l'ami"]);
});

test('a stem that needs an affix is no word, and neither is a forbidden one', () => {
  const aff = `NEEDAFFIX !\nFORBIDDENWORD *\n${AFF}`;
  expect(wordsOf(aff, dic('scissor/S!', 'sheep/S', 'sheeps/*'))).toEqual(['scissors', 'sheep']);
});

test('notes on grammar are not part of a word or its flags', () => {
  expect(wordsOf(AFF, dic('cat/S po:noun', 'dog\tis:regular'))).toEqual(['cat', 'cats', 'dog']);
});

test('numbered flags are refused, not misread', () => {
  expect(() => expandHunspell('FLAG num', dic())).toThrow('FLAG num');
});
