import { expect, test } from 'vitest';
import { bothStages, refusal, run, started } from '../support/binary.ts';
import { ANYWHERE, playOn } from '../support/bot.ts';

test("help gives the operator's privacy policy and contact, and doctor mentions a missing policy", async () => {
  const { discord, slack, env } = await bothStages();
  const policy = { PRIVACY_URL: 'https://example.com/privacy?lang=en', CONTACT: '*games*@example.com or @everyone' };
  await started({ ...env, ...policy });
  for (const stage of [discord, slack]) {
    const { text, buttons } = await stage.room().person('Ada').run('help', { topic: 'privacy' });
    expect(text).toMatch(/^Privacy\n.*It keeps your user id.*Read the full privacy policy/s);
    expect(text).toContain(`To report a problem: ${policy.CONTACT}`);
    expect(buttons).toContain('Delete my data');
  }
  expect((await run(['doctor'], { env })).stdout).toContain('warn  Privacy: PRIVACY_URL is not set');
  expect((await run(['doctor'], { env: { ...env, ...policy } })).stdout).not.toContain('not set');
  expect(await run(['start'], { env: { ...env, PRIVACY_URL: 'ask us' } })).toEqual(refusal('not a web address'));
});

test.each(ANYWHERE)('on %s, help says what is kept even where the operator has set neither', async (platform) => {
  const { text } = await (await playOn(platform)).ada.run('help', { topic: 'Privacy' });
  expect(text).toMatch(/deletes your data.*after an upgrade or a restore\.$/s);
});
