import { stripVTControlCharacters } from 'node:util';
import { expect, test } from 'vitest';
import { card, text } from '../../src/chat/card.ts';
import type { Terminal } from '../../src/platforms/terminal/index.ts';
import { renderCard } from '../../src/platforms/terminal/render.ts';
import { playOn } from '../support/bot.ts';
import { lastPost } from '../support/stages/stage.ts';

const found = card(text({ strong: 'SEAT' }), { kind: 'board', rows: ['CATF', 'BGES', 'ITAE'], trace: 'SEAT' });

test('a trail reads without colour, and colour adds nothing else', () => {
  const plain = ['SEAT', '', '    C   A   T   F', '', '    B   G   E ← S', '            ↓', '    I   T ← A   E'];
  expect(renderCard(found, { colour: false })).toBe(plain.join('\n'));
  expect(renderCard(found, { colour: true })).toContain('\u001b[33mS');
  expect(stripVTControlCharacters(renderCard(found, { colour: true }))).toBe(plain.join('\n'));
});

test('text cannot control the terminal', () => {
  expect(renderCard(card(text('\u001b[2Ja\u009b\rb')), { colour: true })).toBe('[2Jab');
});

test('a long line breaks between words, and colour takes no room', () => {
  const long = card(text([{ strong: 'BAT' }, ' needs a diagonal, from the B to the A.']));
  expect(stripVTControlCharacters(renderCard(long, { colour: true, columns: 22 }))).toBe(
    'BAT needs a diagonal,\nfrom the B to the A.',
  );
});

test('wrapping keeps indentation and colour, and never breaks a link', () => {
  const link = 'https://example.test/a-long/address';
  const wrapped = renderCard(card(text(['  See ', { strong: 'these bold words' }, ` at ${link} now`])), {
    colour: true,
    columns: 18,
  });
  expect(wrapped.split('\n')).toEqual([
    '  See \u001b[1mthese bold\u001b[22m',
    '\u001b[1mwords\u001b[22m at',
    link,
    'now',
  ]);
});

test.each([
  ['es', 'ayuda', 'ayuda'],
  ['es', 'Salir', 'salir'],
  ['fr', 'reglages', 'réglages'],
  ['fr', 'hint', 'indice'],
  ['es', '¿ayuda?', 'ayuda'],
  ['en', 'exit', 'exit'],
])('in %s, %s with no slash is pointed to /%s', async (language, typed, command) => {
  const { bot, room, host } = await playOn('the terminal');
  await host.run('setup', { language, posts: 'off' });
  await (bot.services()[0].platform as Terminal).enter(typed);
  expect(lastPost(room).text).toContain(` /${command}`);
});

test('a first hint says how to ask for more, and `hint more` does so too', async () => {
  const { ada } = await playOn('the terminal');
  expect((await ada.run('hint')).text).toContain('Tell me more: /hint\nAnother word: /hint show:another');
  expect((await ada.run('hint', { words: 'more' })).text).toMatch(/Clue: .*1 hint left/s);
});
