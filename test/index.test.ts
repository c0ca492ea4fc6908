import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as library from '../src/index.ts';

const page = readFileSync(new URL('../docs/library.md', import.meta.url), 'utf8');
const [importLine = '', ...examples] = [...page.matchAll(/```js\n(.*?)```/gs)].map(([, code = '']) => code);

test('the library exports what its page imports, and nothing else', () => {
  expect(Object.keys(library).sort()).toEqual(
    importLine
      .match(/\{ (.*) \}/)?.[1]
      ?.split(', ')
      .sort(),
  );
});

test('the page has examples', () => expect(examples).not.toEqual([]));

test.each(examples.map((code, index) => [index + 1, code] as const))('example %i gives what it says', (_, code) => {
  const checked = code
    .replace(/^(.*); \/\/ throws (.*)$/gm, 'expect(() => $1).toThrow("$2");')
    .replace(/^(.*); \/\/ (.*)$/gm, 'expect($1).toEqual($2);');
  expect.hasAssertions();
  new Function('expect', ...Object.keys(library), checked)(expect, ...Object.values(library));
});
