// No route gives the page a theme word, a keystone or a link that its player has yet to earn.
import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { themes } from '../../src/engine/words/themes.ts';
import { MEASURES, PERIODS } from '../../src/rules/rankings/standings.ts';
import { BREAKFAST, SEAT } from '../support/boards.ts';
import { MINUTE } from '../support/bot.ts';
import { playWithPage } from '../support/page-calls.ts';

/** The longest link is the least likely to appear in a reply by chance. */
const [{ title, link }] = themes('en').toSorted((a, b) => b.link.length - a.link.length);
const BOARD = { ...BREAKFAST, theme: { title, words: ['BAGEL', 'MELON', 'ROLL', 'TOAST'] } };
const ANSWERS = [...BOARD.theme.words, 'MARMALADE'];

/** The answers in a raw reply. Words must stand whole, because one of the board's rows is BROLL. */
const secretsIn = (text: string) => [
  ...ANSWERS.filter((word) => new RegExp(`\\b${word}\\b`).test(text)),
  ...(text.includes(JSON.stringify(link).slice(1, -1)) ? ['the link'] : []),
];

/** Ada has a page, and Bo has solved the theme in chat if he can. Only the puzzle of the given kind has a theme. */
async function setUp(kind: 'daily' | 'round' | 'practice') {
  const table = await playWithPage('Discord', {
    design: async (_, turn) => ((turn === 'later') === (kind !== 'daily') ? BOARD : SEAT),
  });
  const { host, ada, bo, pageOf, newRoutes } = table;
  await host.run('setup', { teams: 'London, Tokyo' });
  await bo.run('team', { name: 'London' });
  const page = await pageOf(ada);
  if (kind === 'round') await bo.run('round');
  if (kind !== 'practice') await bo.guess(ANSWERS.join(' '));
  if (kind === 'practice') await page.move('practice', {});
  const { puzzleId: shown, offered, choice } = await page.today();
  const puzzleId = offered?.id ?? shown;
  const post = (name: string, values: object = {}) =>
    page.raw(name, JSON.stringify({ id: randomUUID(), puzzleId, ...values }));

  /** Calls every route, and returns the raw replies as one text. Reveal is called only where it must be refused. */
  async function callEveryRoute() {
    const gets = ['today', 'today?board=daily', `today?board=${puzzleId}`, 'keystone', 'sign-ins'];
    const past = ['dailies?from=99', 'recap?number=1', 'side-boards'];
    const calls = {
      open: { board: puzzleId },
      guess: { words: 'gale ads zzz' },
      hint: { wantsAnother: true },
      practice: kind === 'practice' ? {} : { puzzle: 1 },
      meaning: { word: 'gale', language: 'en' },
      reveal: kind === 'practice' ? { puzzleId: 1 } : {},
      suggest: { word: 'lamr' },
      link: {},
      'sign-in': {},
      // With no id this call is refused, so the link goes on working.
      'sign-out': { id: undefined },
      team: { teamId: choice.teams[0].id },
    };
    const tables = [...MEASURES, 'teams'].flatMap((of) =>
      PERIODS.map((period) => `standings?period=${period}&of=${of}`),
    );
    const paths = [...gets, ...past, ...tables, `round?puzzleId=${puzzleId}&page=1`, 'stats'];
    const served = newRoutes().routes.flatMap(({ path }) => /api\/([\w-]+)$/.exec(path)?.[1] ?? []);
    expect(new Set([...paths.map((path) => path.split('?')[0]), ...Object.keys(calls)])).toEqual(new Set(served));

    const replies = [];
    for (const [name, values] of Object.entries(calls)) replies.push(await post(name, values));
    for (const path of paths) replies.push(await page.raw(path));
    return replies.join('\n');
  }
  return { ...table, page, puzzleId, post, callEveryRoute };
}

test.each(['daily', 'round', 'practice'] as const)(
  'in a %s, each theme word reaches the page when it is found, and the link when the theme is solved',
  async (kind) => {
    const { post, callEveryRoute } = await setUp(kind);
    const atFirst = await callEveryRoute();
    expect(atFirst).toContain(JSON.stringify(title));
    expect(secretsIn(atFirst)).toEqual([]);

    expect(secretsIn(await post('guess', { words: 'bagel melon roll toast' }))).toEqual(BOARD.theme.words);
    expect(secretsIn(await callEveryRoute())).toEqual(BOARD.theme.words);
    expect(secretsIn(await post('guess', { words: 'marmalade' }))).toEqual([...ANSWERS, 'the link']);
  },
);

test('a round keeps its theme through its last seconds, and gives it with the results', async () => {
  const { bot, page, puzzleId } = await setUp('round');
  await bot.wait(3 * MINUTE);
  expect(secretsIn(await page.raw(`today?board=${puzzleId}`))).toEqual([]);
  await bot.wait(MINUTE);
  expect(await page.send(`today?board=${puzzleId}`)).toMatchObject({ round: { result: { theme: { title, link } } } });
});

test("a closed daily's recap has its theme, and who solved it", async () => {
  const { bot, page } = await setUp('daily');
  await bot.nextDay();
  expect(await page.send('recap?number=1')).toMatchObject({
    recap: { theme: { ...BOARD.theme, link }, solvers: ['Bo'] },
  });
});
