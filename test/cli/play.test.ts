import { expect, test } from 'vitest';
import { refusal, run } from '../support/binary.ts';
import { shiftedClock } from '../support/child.ts';
import { tempFolder } from '../support/folders.ts';

const PLAY = ['play', '--grid', 'CATF/BGES/ITAE'];

test('play takes piped guesses, and says why some do not fit', async () => {
  const { code, stdout, stderr } = await run(PLAY, {
    input: '\ufeffcat\r\nTEA\r\n\r\n/guess seat\nbat\ntibi\n/define\nseat',
  });
  expect([code, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(
    /CAT \+1.*TEA \+1.*SEAT \+2.*BAT needs a diagonal.*TIBI would use the same I tile twice.*a place to sit/s,
  );
  expect(stdout).not.toContain('\u001b');
});

test('a game that is set up gets its own next board, whichever game is being played when it falls due', async () => {
  const cwd = tempFolder();
  const onDay = (day: number, args: string[], input = '') =>
    run(args, { cwd, input, env: shiftedClock(Date.UTC(2026, 2, day, 12)).env });
  for (const game of [PLAY, ['play']]) await onDay(2, game, '/setup');
  await onDay(3, PLAY);
  expect((await onDay(3, ['play'])).stdout).toMatch(/^(?!.*C +A +T +F).*Wordtrail 2 · closes in/s);
  await onDay(4, ['play']);
  expect((await onDay(4, PLAY)).stdout).toMatch(/C +A +T +F/);
});

test('several people share a game, across runs', async () => {
  const cwd = tempFolder();
  await run([...PLAY, '--as', 'Ada'], { cwd, input: 'seat\n/as Bo\ncat\n/quit\ntea\n' });
  const { stdout } = await run([...PLAY, '--as', ' ADA '], { cwd, input: '/leaderboard\n' });
  expect(stdout).toContain('1st ADA (you) · 2 points\n2nd Bo · 1 point');
});

test('with no tokens, the bare command says how to add one and plays; fresh installs get different boards', async () => {
  const [one, other] = await Promise.all([run([]), run([])]);
  expect(one).toMatchObject({ code: 0, stderr: expect.stringContaining('DISCORD_TOKEN') });
  const [board, otherBoard] = [one, other].map(({ stdout }) => /( +([A-Z] ){4}[A-Z]\n){5}/.exec(stdout)?.[0]);
  expect([board, otherBoard]).not.toContain(undefined);
  expect(board).not.toEqual(otherBoard);
});

test.each(['seatrnlediosgmpt', 's e a t r n l e d i o s g m p t', 'seat-rnle-dios-gmpt'])(
  '%s is a square',
  async (grid) => {
    expect((await run(['play', '--grid', grid], { input: 'neatest' })).stdout).toContain('NEATEST +10');
  },
);

test('a command without its slash is pointed out, unless it is a word on the board', async () => {
  const { stdout } = await run(['play', '--grid', 'HINT/BGES/ITAE'], {
    input: 'help\nQuit\nhint\nstats please\nseat\n',
  });
  expect(stdout.match(/Did you mean .*/g)).toEqual(['help', 'quit', 'stats'].map((name) => `Did you mean /${name}?`));
  expect(stdout).toMatch(/HINT \+\d.*SEAT \+2/s);
});

test.each([
  ['CATF/BGE', 'Row 2 has 3 letters but row 1 has 4'],
  ['CAT1', 'Row 1 has "1" in it'],
  ['QQ/ZZ', 'holds no common word'],
])('the grid %s is refused', async (grid, cause) => {
  expect(await run(['play', '--grid', grid])).toEqual(refusal(cause, 2));
});
