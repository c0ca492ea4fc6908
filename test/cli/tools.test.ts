import { expect, test } from 'vitest';
import { bothStages, refusal, run } from '../support/binary.ts';
import { brokenRules } from '../support/reference-rules.ts';

const GRID = 'CATF/BGES/ITAE';
const json = async (args: string[], input?: string) => JSON.parse((await run(args, { input })).stdout);

test("solve lists a grid's words, however the grid was saved", async () => {
  const board = await json(['solve', GRID, '--json']);
  expect(Object.keys(board)).toEqual(['rows', 'keystone', 'targets', 'bonus']);
  expect(board).toMatchObject({ rows: ['CATF', 'BGES', 'ITAE'], targets: expect.arrayContaining(['SEAT']) });
  expect([...board.targets, ...board.bonus]).toContain('CAT');
  expect(await json(['solve', '-', '--json'], '\ufeffc a t f\r\nb g e s\r\ni t a e\r\n')).toEqual(board);
  expect((await run(['solve', GRID])).stdout).toContain(
    `Targets (${board.targets.length}): ${board.targets.join(' ')}`,
  );
});

test("solve finds a word's paths, and exits 1 if there is none", async () => {
  expect(await run(['solve', GRID, 'Cat'])).toMatchObject({ code: 0, stdout: 'CAT: (0,0) (0,1) (0,2)\n' });
  expect(await run(['solve', GRID, 'bat', '--json'])).toMatchObject({ code: 1, stdout: '{"word":"BAT","paths":[]}\n' });
  expect((await json(['solve', 'AA/AA', 'aaaa', '--json'])).paths).toHaveLength(1);
  expect((await json(['solve', 'AA/AA', 'aaaa', '--json', '--all'])).paths).toHaveLength(8);
});

test('solve reads one unbroken row as a row, and says how to write a square', async () => {
  const { stdout, stderr } = await run(['solve', 'seatrnlediosgmpt', '--json']);
  expect(JSON.parse(stdout).rows).toEqual(['SEATRNLEDIOSGMPT']);
  expect(stderr).toContain('SEAT/RNLE/DIOS/GMPT');
});

test('solve --all holds no path in memory, whether it finishes or meets its limit', async () => {
  const options = { input: `${'A'.repeat(100)}\n`.repeat(100), env: { NODE_OPTIONS: '--max-old-space-size=48' } };
  const [listed, refused] = await Promise.all([
    run(['solve', '-', 'AAAA', '--all', '--json'], options),
    run(['solve', '-', 'A'.repeat(12), '--all'], options),
  ]);
  expect(JSON.parse(listed.stdout).paths.length).toBeGreaterThan(340_000);
  expect(refused).toEqual(refusal('60 million steps', 2));
});

test('design gives the same run of different boards for the same seed', async () => {
  const args = ['design', '--size', '4', '--seed', 'x', '--count', '3', '--json'];
  const { stdout } = await run(args);
  const boards = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(boards.map(({ rows }) => rows.length)).toEqual([4, 4, 4]);
  expect(new Set(boards.map(({ keystone }) => keystone)).size).toBe(3);
  expect(new Set(boards.map(({ theme }) => theme.title)).size).toBe(3);
  expect((await run(args)).stdout).toBe(stdout);
});

test('design prints a theme, as JSON and as text', async () => {
  const board = await json(['design', '--seed', '1', '--json']);
  expect(Object.keys(board)).toEqual(['rows', 'keystone', 'targets', 'bonus', 'theme']);
  expect(Object.keys(board.theme)).toEqual(['title', 'words']);
  expect(brokenRules(board, 5)).toEqual([]);
  const { title, words } = board.theme;
  expect((await run(['design', '--seed', '1'])).stdout).toContain(
    `Keystone: ${board.keystone}\nTitle: ${title}\nTheme words (${words.length}): ${words.join(' ')}\n`,
  );
});

test('solve requires no three-letter word or plural, and prints no theme', async () => {
  const { stdout } = await run(['solve', 'SEAT/RNLE/DIOS/GMPT']);
  expect(stdout).toMatch(/^Keystone: \w+\nTargets .* MINE .*\nBonus .* MINES .* SEA /m);
});

test.each([
  [['dance'], 'unknown command'],
  [['solve'], 'missing required argument'],
  [['solve', 'A'.repeat(101)], 'too large'],
  [['solve', GRID, 'c4t'], 'Give one word'],
  [['solve', Array(6).fill('AAAAAA').join('/'), 'A'.repeat(30), '--all'], 'too long to finish'],
  [['design', '--size', '7'], 'Use 4, 5 or 6'],
  [['design', '--count', '0'], 'Use a whole number'],
  [['manifest', '--url', 'not a url'], 'not a web address'],
])('%j is a usage error', async (args, cause) => {
  expect(await run(args)).toEqual(refusal(cause, 2));
});

test('the manifest is for Socket Mode, or with an address for HTTP', async () => {
  const socket = await json(['manifest']);
  expect(socket.features.slash_commands.map(({ command }) => command)).toEqual([
    '/wordtrail',
    '/guess',
    '/puzzle',
    '/leaderboard',
  ]);
  expect(socket.oauth_config).toEqual({ scopes: { bot: ['commands', 'chat:write', 'files:write', 'users:read'] } });
  expect(socket.settings.socket_mode_enabled).toBe(true);

  const http = await json(['manifest', '--url', 'https://bot.example/']);
  const request_url = 'https://bot.example/slack/events';
  expect(http.settings).toMatchObject({
    socket_mode_enabled: false,
    interactivity: { request_url },
    event_subscriptions: { request_url },
  });
  expect(http.features.slash_commands.map(({ url }) => url)).toEqual(Array(4).fill(request_url));
  expect(http.oauth_config.redirect_urls).toEqual(['https://bot.example/slack/oauth_redirect']);
  for (const typed of ['bot.example', request_url]) expect(await json(['manifest', '--url', typed])).toEqual(http);
});

test('invite prints the link for the bot whose token is set', async () => {
  const { discord } = await bothStages();
  const { stdout } = await run(['invite'], { env: discord.env });
  expect(stdout).toBe(
    `https://discord.com/oauth2/authorize?client_id=${discord.standIn.bot.id}&scope=bot+applications.commands&permissions=117760\n`,
  );
  expect(await run(['invite'])).toEqual(refusal('needs DISCORD_TOKEN'));
});

test('doctor and invite name Require OAuth2 Code Grant, with which the link would fail', async () => {
  const { discord } = await bothStages();
  discord.standIn.application.bot_require_code_grant = true;
  const fix = 'Turn off Require OAuth2 Code Grant';
  expect(await run(['doctor'], { env: discord.env })).toMatchObject({ code: 1, stdout: expect.stringContaining(fix) });
  expect(await run(['invite'], { env: discord.env })).toEqual(refusal(fix));
});

test('doctor passes a good set-up, and names the fix for every fault of a bad one', async () => {
  const { discord, slack, env } = await bothStages();
  const good = await run(['doctor'], { env });
  expect([good.code, good.stdout.match(/^\w+/gm)]).toEqual([0, ['ok', 'ok', 'ok', 'ok', 'warn']]);

  discord.standIn.addGuild({ botPermissions: 3072n });
  slack.standIn.install({ team: 'T1', scopes: ['commands', 'chat:write'] });
  const bad = await run(['doctor'], { env: { ...env, DEFAULT_ZONE: 'Narnia', DATABASE_URL: 'no/such/folder.db' } });
  expect(bad.code).toBe(1);
  expect(bad.stdout.trim().split('\n')).toEqual([
    expect.stringMatching(/^FAIL +Settings: DEFAULT_ZONE.*Try the largest city/),
    expect.stringMatching(/^FAIL +Database: .*Set DATABASE_URL/),
    expect.stringMatching(/^FAIL +Discord: .*lacks EmbedLinks, AttachFiles, ReadMessageHistory. Grant/),
    expect.stringMatching(/^FAIL +Slack: .*lacks files:write, users:read. Add/),
    expect.stringMatching(/^warn +Privacy: PRIVACY_URL is not set/),
  ]);
});
