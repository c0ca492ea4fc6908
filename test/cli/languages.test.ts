import { expect, test } from 'vitest';
import { design } from '../../src/index.ts';
import { es } from '../../src/messages/es/index.ts';
import { fr } from '../../src/messages/fr/index.ts';
import { run } from '../support/binary.ts';
import { shiftedClock } from '../support/child.ts';
import { tempFolder } from '../support/folders.ts';

const GRID = 'nin\u0303o/cafs/omea/srld';
const json = async (...args: string[]) => JSON.parse((await run([...args, '--json'])).stdout);

test('solve and design take a language, and are English without one', async () => {
  const spanish = await json('solve', GRID, '--language', 'es');
  expect(Object.keys(spanish)).toEqual(['rows', 'keystone', 'targets', 'bonus']);
  expect(spanish.targets).toEqual(expect.arrayContaining(['NIÑO', 'CAFE']));
  expect((await json('solve', GRID)).rows[0]).toBe('NINO');
  expect(await json('solve', GRID, 'Niños', '--language', 'ES')).toMatchObject({ word: 'NIÑOS', paths: [{}] });
  expect(await json('design', '--seed', '1', '--language', 'french')).toEqual(design({ seed: 1, language: 'fr' }));
});

test('an unknown language lists ours', async () => {
  const { code, stderr } = await run(['play', '--language', 'de']);
  expect([code, stderr]).toEqual([2, expect.stringContaining('en (English), es (español), fr (français)')]);
});

test('play has a game of its own in each language, and each gets its own next board', async () => {
  const cwd = tempFolder();
  const onDay = async (day: number, args: string[], input = '', env = {}) =>
    (await run(['play', ...args], { cwd, input, env: { ...shiftedClock(Date.UTC(2026, 2, day, 12)).env, ...env } }))
      .stdout;
  const spanish = await onDay(2, ['--grid', GRID, '--language', 'es'], 'niño\n/setup\n/as Ana');
  expect(spanish).toMatch(/NIÑO \+2.*martes/s);
  for (const sentence of [es.terminal.greeting, es.terminal.playingAs('Ana')]) expect(spanish).toContain(sentence);
  await onDay(2, [], '/setup');

  const french = await onDay(3, [], '', { DEFAULT_LANGUAGE: 'fr' });
  expect(french).toContain(fr.terminal.greeting);
  expect(french).not.toContain(fr.puzzle.inLanguage('en'));
  expect(await onDay(3, [])).toMatch(/^(?!.*words are in).*Wordtrail 2 · closes in/s);
  expect(await onDay(3, ['--grid', GRID, '--language', 'es'], 'niño')).toContain(es.guess.streak(2));
});

test('a grid with no word in a new language gives way to a designed board', async () => {
  const cwd = tempFolder();
  const onDay = async (day: number, input: string) =>
    (await run(['play', '--grid', 'WHY/KKK'], { cwd, input, env: shiftedClock(Date.UTC(2026, 2, day, 12)).env }))
      .stdout;
  expect(await onDay(2, '/setup language:fr')).toContain('W H Y');
  expect(await onDay(3, '')).toMatch(/^(?!.*K K K).*Wordtrail 2/s);
});

test("Slack's manifest is in the operator's language", async () => {
  expect((await run(['manifest'], { env: { DEFAULT_LANGUAGE: 'fr' } })).stdout).toContain(fr.slack.mainCommand);
});
