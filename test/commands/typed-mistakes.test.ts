// What the bot says to a typed line that is nearly right.
import { expect, test } from 'vitest';
import { playOn } from '../support/bot.ts';

test.each([
  ['season', 'ends:friday', 'ends'],
  ['season', 'name:Cup ends:friday', 'ends'],
  ['season', 'Spring Cup, Ends=9:30:00', 'Ends'],
  ['season', '"Cup" fin:vendredi', 'fin'],
  ['season', "Ada's cup termina:mañana y Bo's", 'termina'],
  ['custom', 'cake title:Party colour:red', 'colour'],
  ['custom', 'cake clue:Sweet until:"next week"', 'until'],
])('on Slack, %s %s has no option %s', async (command, words, option) => {
  const { host } = await playOn('Slack');
  expect((await host.run(command, { words })).text).toContain(`There is no option “${option}”`);
});

test.each([
  ['Spring: the cup'],
  ['Coupe : le retour'],
  ['Cup at 9:30'],
  ['Cup:tada: time :tada:'],
  ['Cup:)'],
  ['Why x=y'],
  ['See https://a.example/b,cd=e'],
  ['The "big re:match" cup'],
  ["The 're:match' cup"],
  ['"ends:friday"', 'ends:friday'],
  ['name:Re:match', 'Re:match'],
  ['name: Re:match', 'Re:match'],
])('on Slack, season %s is all name', async (words, name = words) => {
  const { host } = await playOn('Slack');
  const { text, buttons } = await host.run('season', { words });
  expect([text, buttons]).toEqual([expect.stringContaining(name), expect.arrayContaining([expect.any(String)])]);
});

test("another name for an option ends a title, as the option's own name does", async () => {
  const { host } = await playOn('Slack');
  const { text } = await host.run('custom', { words: 'title:Party date:friday' });
  expect(text).toContain('Friday');
  expect(text).not.toContain('date:');
});

test.each([
  ['language', 'es', 'setup language:es'],
  ['language:es', '', 'setup language:es'],
  ['language=es', '', 'setup language:es'],
  ['idioma', 'es', 'setup language:es'],
  ['Langue', ': fr', 'setup language:fr'],
  ['days', 'weekdays', 'setup days:weekdays'],
  ['zone', 'New York', 'setup zone:New York'],
  ['time', 'zone London', 'setup zone:London'],
  ['fuseau', 'horaire Paris', 'setup zone:Paris'],
  ['time', '9:30', 'setup time:9:30'],
  ['size', '6', 'setup size:6'],
  ['rounds', 'off', 'setup rounds:off'],
  ['language', '', 'setup language:…'],
  ['language', 'klingon', 'setup language:…'],
  ['ping', '<!subteam^S0614TZR7>', 'setup ping:…'],
  ['rounds', '', 'round'],
])('on Slack, %s %s points to %s', async (command, words, line) => {
  const { ada } = await playOn('Slack');
  expect((await ada.run(command, { words })).text).toContain(`Did you mean /${line}?`);
});

test("in the terminal, the pointer to setup is in the channel's language, and changes nothing", async () => {
  const { host } = await playOn('the terminal');
  await host.run('setup', { language: 'es' });
  for (const _ of ['first', 'again'])
    expect((await host.run('language', { words: 'fr' })).text).toContain('¿Quisiste decir /ajustes idioma:fr?');
});

test.each([
  ['en', 'Guests'],
  ['es', 'invitados'],
  ['fr', 'compte invité'],
])('on Slack in %s, only a guest is told that guests cannot host', async (language, guests) => {
  const { stage, ada, bo, cy } = await playOn('Slack');
  await ada.run('setup', { language });
  stage.standIn.addUser(cy.id, { is_restricted: true });
  const [toMember, toGuest] = [(await bo.run('allow')).text, (await cy.run('allow')).text];
  expect(toMember).toContain('Ada');
  expect(toMember).not.toContain(guests);
  expect(toGuest).toContain(toMember);
  expect(toGuest).toContain(guests);
});
