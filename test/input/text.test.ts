import { expect, test } from 'vitest';
import { findByName, readChannel, readPerson } from '../../src/input/mentions.ts';
import { textOption } from '../../src/input/options.ts';
import { cleanName } from '../../src/input/text.ts';

test('a hidden character between two spaces leaves one, so that the name can be typed', () => {
  const name = cleanName('Ada \u202e Lovelace');
  expect(name).toBe('Ada Lovelace');
  expect(findByName([{ name }], readPerson('ada lovelace').value.name)).toEqual([{ name }]);
});

test.each(["' Tea time '", '‘ Tea time ’', '« Tea time »'])('%s loses the spaces inside its quotes', (typed) => {
  expect(textOption(20).read(typed)).toEqual({ value: 'Tea time' });
});

test("a channel's name is one line", () => {
  expect(readChannel('from\t#word\n\0games')).toEqual({ value: { name: 'word games' } });
});
