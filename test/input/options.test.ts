import fc from 'fast-check';
import { expect, test } from 'vitest';
import { commands } from '../../commands/index.ts';
import { splitCommand } from '../../src/chat/action.ts';
import { findByName, readPerson } from '../../src/input/mentions.ts';
import { readOptions, splitOptions } from '../../src/input/options.ts';
import { en } from '../../src/messages/index.ts';

function read(line: string) {
  const { action, typed } = splitCommand(line);
  const { options } = commands.find(({ name }) => name === action.command);
  const texts = splitOptions(options, typed);
  const values = 'problem' in texts ? texts : readOptions(options, texts.value);
  if ('problem' in values) return en.problem(values.problem);
  const { word, on } = values.value.values;
  if (!word?.words) return values.value.values;
  // A host's words are shown as the command takes them: a day at their end counts unless another day is given.
  const meant = (!on && word.dated) || { words: word.words, on };
  return { ...values.value.values, word: meant.words.join(' '), on: meant.on };
}

const NEW_YORK = { time: 570, zone: 'America/New_York' };
const SEAT = { grid: ['SEAT', 'RNLE', 'DIOS', 'GMPT'] };

test.each([
  ['setup time:9:30 zone:New York', NEW_YORK],
  ['setup Zone: new york, TIME: 9.30 am', NEW_YORK],
  ['setup 9.30 am New York', NEW_YORK],
  ['setup 9:30, New York, weekdays', { ...NEW_YORK, days: 'weekdays' }],
  ['setup 9:30 New York size:6×6', { ...NEW_YORK, size: 6 }],
  ['setup time=9:30 zone = New York', NEW_YORK],
  ['setup time 9:30 am zone Eastern time', NEW_YORK],
  ['setup 9:30 Eastern time weekdays', { ...NEW_YORK, days: 'weekdays' }],
  ['setup time zone London', { zone: 'Europe/London' }],
  ['setup size 6', { size: 6 }],
  ['setup size:6  *  6', { size: 6 }],
  ['setup time\u00a0zone\u00a0: London time  = 9', { zone: 'Europe/London', time: 540 }],
  ['setup time :9:30', { time: 570 }],
  ['allow cake :tada:', { word: 'CAKE' }],
  ['custom cake title:Game on :tada:', { word: 'CAKE', title: 'Game on :tada:' }],
  ['allow remove rnl', { remove: 'RNL' }],
  ['allow word', { word: 'WORD' }],
  ['custom word cake', { word: 'CAKE' }],
  ['guess words seat', { words: ['WORDS', 'SEAT'] }],
  ['setup London', { zone: 'Europe/London' }],
  ['setup off', { posts: 'off' }],
  ['leaderboard This Week', { period: 'week' }],
  ['leaderboard all-time channel', { period: 'all', to: 'channel' }],
  ['guess seat,\ntest words', { words: ['SEAT', 'TEST', 'WORDS'] }],
  ['guess words:seat', { words: ['SEAT'] }],
  ['guess time:seat', { words: ['TIME', 'SEAT'] }],
  ['custom birthday', { word: 'BIRTHDAY' }],
  ['custom CAT BGE ITA', { grid: ['CAT', 'BGE', 'ITA'] }],
  ['custom\ncat\r\nbge\r\nita', { grid: ['CAT', 'BGE', 'ITA'] }],
  ['allow remove:rnl', { remove: 'RNL' }],
  ['setup 6', { time: 360 }],
  ['setup London 6', { zone: 'Europe/London', size: 6 }],
  ['setup 5 5', { time: 300, size: 5 }],
  ['setup Oslo no', { zone: 'Europe/Oslo', posts: 'off' }],
  ['setup London on', { zone: 'Europe/London', posts: 'on' }],
  ['setup : 9am', { time: 540 }],
  ['setup every day 6', { days: 'daily', size: 6 }],
  ['setup Eastern time 6', { zone: 'America/New_York', time: 360 }],
  ['setup 9:30 Eastern time 6', { ...NEW_YORK, size: 6 }],
  ['setup 9am London español', { time: 540, zone: 'Europe/London', language: 'es' }],
  ['setup Vienna at 6', { zone: 'Europe/Vienna', time: 360 }],
  ['guess :tada: seat', { words: ['SEAT'] }],
  ['setup weekdays 9am', { time: 540, days: 'weekdays' }],
  ['setup london 9am', { time: 540, zone: 'Europe/London' }],
  ['setup at 9am', { time: 540 }],
  ['setup time:9:30am EST', NEW_YORK],
  ['setup time:"9am"', { time: 540 }],
  ['setup timezone:Berlin', { zone: 'Europe/Berlin' }],
  ['setup Time Zone: “New York”; TIME = 9.30.', NEW_YORK],
  ['setup Monday-Friday', { days: 'weekdays' }],
  ['setup every day', { days: 'daily' }],
  ['setup at 9:30 on weekdays in New York', { ...NEW_YORK, days: 'weekdays' }],
  ['setup 9:30,NYC,mon to fri', { ...NEW_YORK, days: 'weekdays' }],
  ['setup zone:Eastern Time (US & Canada) 9:30', NEW_YORK],
  ['`/wordtrail setup time:9:30 zone:New York`', NEW_YORK],
  ['setup `time:9:30` `zone:New York`', NEW_YORK],
  ['*custom grid:CAT/BGE/ITA*', { grid: ['CAT', 'BGE', 'ITA'] }],
  ['leaderboard channel week', { period: 'week', to: 'channel' }],
  ['guess word:seat', { words: ['SEAT'] }],
  ['custom chocolate', { word: 'CHOCOLATE' }],
  ['custom responsibilities', { word: 'RESPONSIBILITIES' }],
  ['custom grid:seatrnlediosgmpt', SEAT],
  ['custom grid:SEAT RNLE DIOS GMPT', SEAT],
  ['custom s e a t r n l e d i o s g m p t', SEAT],
  ['custom seat-rnle-dios-gmpt', SEAT],
  ['custom plhcssooteitoprersansetor', { grid: ['PLHCS', 'SOOTE', 'ITOPR', 'ERSAN', 'SETOR'] }],
])('%j', (line, values) => {
  expect(read(line)).toEqual(values);
});

test.each([
  ['setup 9am CST', 'could mean America/Chicago'],
  ['setup 9am Narnia weekdays', '“Narnia” is not a known time zone'],
  ['custom Happy Birthday', 'or one word of 3 to 16 letters'],
  ['custom web3', 'or one word of 3 to 16 letters'],
  ['custom CATS/DOG', 'Row 2 has 3 letters but row 1 has 4'],
  [
    'setup colour:red',
    'There is no option “colour”. This command takes: time, zone, days, size, posts, rounds, ping, game, language, teams.',
  ],
  ['setup 9am colour = red', 'There is no option “colour”'],
  ['setup off 6', '“6” could mean time:6 or size:6'],
  ['setup zone:London 6', '“6” could mean time:6 or size:6'],
  ['setup Narnia', '“Narnia” is not a known time zone'],
  ['setup 25pm London', '“25pm” is not a time of day'],
  ['setup days:fridas', '“fridas” is not a set of days'],
  ['setup size 7', '“7” is not one of the choices: 4, 5, 6'],
  ['setup 9am 10am', '“9am 10am” is not a time of day'],
  ['setup time:9am CST', '“CST” could mean'],
  ['setup zone:London, Narnia', '“London Narnia” is not a known time zone'],
  ['setup zone:GMT -5', 'would drift'],
  ['setup zone:GMT 10', 'would drift'],
  ['setup 9am UTC -5', 'would drift'],
  ['setup time:9am UTC + 4', 'would drift'],
  ['setup 9am San Jose', '“San Jose” could mean'],
  ['setup 9am Cambridge, MA', 'is not a known time zone'],
  ['setup 9am same', '“same” is not a known time zone'],
  ['setup London 9am 7', '“7” is not one of the choices: 4, 5, 6'],
  ['setup London weekdays 9am banana', '“banana” was not understood'],
  [`setup ${'us '.repeat(20)}x`, 'is not a known time zone'],
  ['allow word:ice cream', 'Give one word'],
  ['custom grid:seat rnle dios gmp', 'Row 4 has 3 letters'],
  ['setup time:9 time:10', '“time” is given twice'],
  ['leaderboard fortnight', '“fortnight” is not one of the choices: today, week, month, season, all'],
  [`setup ${'9 '.repeat(300)}`, 'Keep it to 400 characters'],
])('%j is refused', (line, cause) => {
  expect(read(line)).toContain(cause);
});

test('any of the settings, named or not, mean the same in any order', () => {
  const settings = [
    ['time', '9.30 am', 570],
    ['zone', 'Austin, TX', 'America/Chicago'],
    ['days', 'Mon-Fri', 'weekdays'],
    ['size', '6x6', 6],
    ['posts', 'off', 'off'],
  ] as const;
  const marks = fc.array(fc.constantFrom('', ':', ' = ', ' '), { minLength: 5, maxLength: 5 });
  const property = fc.property(fc.shuffledSubarray([...settings]), marks, (given, marks) => {
    const line = given.map(([name, text], nth) => (marks[nth] ? name + marks[nth] + text : text)).join(' ');
    expect(read(`setup ${line}`)).toEqual(Object.fromEntries(given.map(([name, , value]) => [name, value])));
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

test.each(['*help*', 'Help.', '`/wordtrail help`', '_HELP_', '--help', '?', 'help!', 'wordtrail help'])(
  '%j is the help command',
  (line) => expect(splitCommand(line).action.command.toLowerCase()).toBe('help'),
);

test.each([
  ['round 5', { minutes: 5 }],
  ['round 5 6', { minutes: 5, size: 6 }],
  ['round 5x5', { size: 5 }],
  ['round 6×6, two minutes', { minutes: 2, size: 6 }],
  ['round size:5 minutes:10 MIN', { minutes: 10, size: 5 }],
  ['round ten', { minutes: 10 }],
  ['round 2:00', { minutes: 2 }],
  ['round 2m', { minutes: 2 }],
  ['practice 5', { puzzle: 5 }],
  ['practice size 5', { size: 5 }],
  ['practice 5 x 5', { size: 5 }],
  ['practice Yesterday’s puzzle', { puzzle: 'yesterday' }],
  ['practice reveal', { reveal: 'yes' }],
  ['recap #12', { puzzle: 12 }],
  ['recap Wordtrail 12', { puzzle: 12 }],
  ['leaderboard Last  Week', { period: 'last week' }],
  ['leaderboard last-month channel', { period: 'last month', to: 'channel' }],
  ['remind me at 6.30 pm in New York', { time: 1110, zone: 'America/New_York' }],
  ['remind OFF please', { time: 'off' }],
  ['remind me every day at 6pm', { time: 1080 }],
  ['remind 18:00 daily', { time: 1080 }],
  ['remind on', { time: 'unchanged' }],
  ['round start', { minutes: 3 }],
  ['round for 5 minutes', { minutes: 5 }],
  ['practice new', { size: 'usual' }],
  ['stats vs Bo', { player: { name: 'Bo', isMention: false } }],
  ['stats <@U12|Ada Lovelace>', { player: { id: 'U12' } }],
  ['stats @ada', { player: { name: 'ada', isMention: true } }],
  ['setup rounds off', { rounds: 'off' }],
  ['setup 9am rounds:Hosts only', { time: 540, rounds: 'hosts' }],
  // An option that needs its name does not take these values.
  ['setup off', { posts: 'off' }],
  ['setup all', { days: 'daily' }],
  ['recap 3', { puzzle: 3 }],
  ['stats please', { player: { name: 'please', isMention: false } }],
  ['help hosts', { topic: 'hosts' }],
  ['help for hosts', { topic: 'hosts' }],
  ['help more commands', { topic: 'more' }],
  ['help me', { topic: 'rules' }],
  ['help guess', { topic: 'rules' }],
])('%j is read', (line, values) => {
  expect(read(line)).toEqual(values);
});

test.each([
  ['round 11', 'Give 1 to 10 whole minutes'],
  ['round 0', 'Give 1 to 10 whole minutes'],
  ['round 1.5', 'Give 1 to 10 whole minutes'],
  ['round 90s', 'Give 1 to 10 whole minutes'],
  ['round 7x7', 'is not one of the choices: 4, 5, 6'],
  ['practice today 3  by  3', 'is not one of the choices: 4, 5, 6'],
  ['practice yes', 'is not a puzzle'],
  ['setup rounds', 'is not one of the choices: anyone, hosts, off'],
  ['practice tomorrow', 'is not a puzzle'],
  ['recap please', '“please” is not a puzzle'],
  ['leaderboard period:week chanel', '“chanel” is not one of the choices: me, channel'],
  ['recap puzzle:1.5', 'is not a puzzle'],
  ['remind 25:00', 'is not a time of day'],
  ['setup rounds sometimes', 'is not one of the choices: anyone, hosts, off'],
])('%j names its cause', (line, cause) => {
  expect(read(line)).toContain(cause);
});

test.each([
  ['setup fridays', { days: 'fri' }],
  ['setup days:Monday & Friday', { days: 'mon,fri' }],
  ['setup days:FRI, wed and Mon.', { days: 'mon,wed,fri' }],
  ['setup mon wed fri 9am London', { days: 'mon,wed,fri', time: 540, zone: 'Europe/London' }],
  ['setup days:M/W/F', { days: 'mon,wed,fri' }],
  ['setup sun-thu', { days: 'mon,tue,wed,thu,sun' }],
  ['setup days:Sunday – Thursday 8am', { days: 'mon,tue,wed,thu,sun', time: 480 }],
  ['setup every Friday', { days: 'fri' }],
  ['setup tues thru thurs, sat', { days: 'tue,wed,thu,sat' }],
  ['setup weekends', { days: 'sat,sun' }],
  ['setup days:mon,tue,wed,thu,fri', { days: 'weekdays' }],
  ['setup days:weekdays + weekends', { days: 'daily' }],
  ['setup ping:<@&123>', { ping: '123' }],
  ['setup ping <!subteam^S0614TZR7|@word fans> 9am', { ping: 'S0614TZR7', time: 540 }],
  ['setup ping: s0614tzr7', { ping: 'S0614TZR7' }],
  ['setup ping:Off', { ping: null }],
  ['setup game off', { game: 'off' }],
  ['custom cake on friday', { word: 'CAKE', on: { weekday: 5 } }],
  ['custom word:cake on next Fri', { word: 'CAKE', on: { weekday: 5 } }],
  ['custom cake on:Tomorrow', { word: 'CAKE', on: { daysAhead: 1 } }],
  ['custom cake on:2027/3/14', { word: 'CAKE', on: { year: 2027, month: 3, day: 14 } }],
  ['custom cake on:Sunday 14th of March, 2027', { word: 'CAKE', on: { year: 2027, month: 3, day: 14, weekday: 7 } }],
  ['custom cake date: Sept. 3', { word: 'CAKE', on: { month: 9, day: 3 } }],
  ['custom cancel on:29 feb', { next: 'ordinary', on: { month: 2, day: 29 } }],
  ['custom cancel', { next: 'ordinary' }],
  ['custom word:cancel', { word: 'CANCEL' }],
  ['custom cake on:25/12/2026', { word: 'CAKE', on: { year: 2026, month: 12, day: 25 } }],
  ['custom cake on:12/25', { word: 'CAKE', on: { month: 12, day: 25 } }],
  ['custom cake 2027-03-14', { word: 'CAKE', on: { year: 2027, month: 3, day: 14 } }],
  ['custom word:cake 2027-03-14', { word: 'CAKE', on: { year: 2027, month: 3, day: 14 } }],
  ['custom cake friday', { word: 'CAKE', on: { weekday: 5 } }],
  ['custom grid:SEAT/RNLE/DIOS/GMPT on friday', { ...SEAT, on: { weekday: 5 } }],
  ['custom cake title:Save the date: 14 March', { word: 'CAKE', title: 'Save the date: 14 March' }],
  [
    'custom cake title:Up next: tea clue:A word for: it',
    { word: 'CAKE', title: 'Up next: tea', clue: 'A word for: it' },
  ],
  ['custom title:"Game on: Friday" word:cake', { word: 'CAKE', title: 'Game on: Friday' }],
  ['custom cake title:“Tea time” on friday', { word: 'CAKE', title: 'Tea time', on: { weekday: 5 } }],
  ['custom cake title:"Jaws" night', { word: 'CAKE', title: '"Jaws" night' }],
  ['custom cake title:‘Ada’s day’', { word: 'CAKE', title: 'Ada’s day' }],
  ['custom cake title Tea time clue It is sweet', { word: 'CAKE', title: 'Tea time', clue: 'It is sweet' }],
  ['setup days:every day except Sunday', { days: 'mon,tue,wed,thu,fri,sat' }],
  ['setup weekdays but not wed 9am', { days: 'mon,tue,thu,fri', time: 540 }],
  ['hosts delete <@U1>', { remove: { id: 'U1' } }],
  [
    'custom cake title:"Party  time" clue: Note: eat it, 1=1',
    { word: 'CAKE', title: 'Party time', clue: 'Note: eat it, 1=1' },
  ],
  ['season Spring: the return', { name: 'Spring: the return' }],
  ['season name:“Cup” confirm:yes', { name: 'Cup', confirm: 'yes' }],
  ['exclude <@U1|ada> restore', { player: { id: 'U1', restores: true } }],
  ['exclude restore <@U1>', { restore: { id: 'U1' } }],
  ['move from <#C1|word-games>', { from: { id: 'C1' } }],
  ['move from:#general', { from: { name: 'general' } }],
  ['custom cancel friday', { next: 'ordinary', on: { weekday: 5 } }],
  ['custom cancel 14 March', { next: 'ordinary', on: { month: 3, day: 14 } }],
  ['custom word:picnic friday', { word: 'PICNIC', on: { weekday: 5 } }],
  ['custom tea for fri', { word: 'TEA', on: { weekday: 5 } }],
  ['custom cake title Party on friday', { word: 'CAKE', title: 'Party', on: { weekday: 5 } }],
  ['custom cake title:Party on: friday', { word: 'CAKE', title: 'Party', on: { weekday: 5 } }],
  ['custom cake clue:In a word: sweet', { word: 'CAKE', clue: 'In a word: sweet' }],
  ['custom friday clue The word rhymes', { word: 'FRIDAY', clue: 'The word rhymes' }],
  ['custom picnic clue very good', { word: 'PICNIC', clue: 'very good' }],
  ['custom grid seat rnle dios gmpt', SEAT],
  ['season name: Spring', { name: 'Spring' }],
  ['season Spring Cup confirm yes', { name: 'Spring Cup', confirm: 'yes' }],
  ['custom word:happy birthday', { word: 'HAPPY BIRTHDAY' }],
  ['custom word:day off', { word: 'DAY OFF' }],
  ['custom word:ROADMAP, LAUNCH, TEAM title:Offsite', { word: 'ROADMAP LAUNCH TEAM', title: 'Offsite' }],
  ['custom word:tea, cake title Party on friday', { word: 'TEA CAKE', title: 'Party', on: { weekday: 5 } }],
  ['custom word:tea, cake, title Party', { word: 'TEA CAKE', title: 'Party' }],
  ['custom word:book, title, author', { word: 'BOOK TITLE AUTHOR' }],
  ['custom word:sea, sun', { word: 'SEA SUN' }],
  ['custom title: Offsite word: roadmap, launch', { word: 'ROADMAP LAUNCH', title: 'Offsite' }],
  ['custom title:Offsite words:roadmap, launch', { word: 'ROADMAP LAUNCH', title: 'Offsite' }],
  ['custom clue : Vacances word : plage, sable', { word: 'PLAGE SABLE', clue: 'Vacances' }],
  ['custom title:Offsite grid: SEAT/RNLE/DIOS/GMPT', { ...SEAT, title: 'Offsite' }],
  ['custom SEAT/RNLE/DIOS/GMPT title:Offsite word: seal', { ...SEAT, word: 'SEAL', title: 'Offsite' }],
  ['custom Title: Party\nGrid: SEAT\nRNLE\nDIOS\nGMPT', { ...SEAT, title: 'Party' }],
  ['custom clue:In a word: sweet word:cake', { word: 'CAKE', clue: 'In a word: sweet' }],
  ['custom title:Off the grid: camping', { title: 'Off the grid: camping' }],
  ['custom title:"In a word: sweet"', { title: 'In a word: sweet' }],
  ['custom word:sea, sun on:friday', { word: 'SEA SUN', on: { weekday: 5 } }],
  ['custom SEAT/RNLE/DIOS/GMPT word:neatest, seal', { ...SEAT, word: 'NEATEST SEAL' }],
  ['custom grid CAT BGE ITA 2027-03-14', { grid: ['CAT', 'BGE', 'ITA'], on: { year: 2027, month: 3, day: 14 } }],
  ['custom cat, dog, bee', { grid: ['CAT', 'DOG', 'BEE'] }],
  // These values could be taken for another option, or for an option's name.
  ['custom friday', { word: 'FRIDAY' }],
  ['custom title', { word: 'TITLE' }],
  ['custom clue/rate/sand', { grid: ['CLUE', 'RATE', 'SAND'] }],
  ['setup on', { posts: 'on' }],
])("a host's %j is read", (line, values) => {
  expect(read(line)).toEqual(values);
});

test.each([
  ['daily', ['every day', 'Everyday', 'all', 'mon-sun', 'Monday through Sunday']],
  [
    'weekdays',
    [
      'weekday',
      'every weekday',
      'on weekdays',
      'weekdays only',
      'work days',
      'working days',
      'business days',
      'M-F',
      'mon_fri',
      'mon thru fri',
    ],
  ],
])('the released ways to write %s still work', (days, ways) => {
  for (const way of ways)
    expect([way, read(`setup ${way}`), read(`setup days:${way}`)]).toEqual([way, { days }, { days }]);
});

test.each([
  ['setup days:none', 'Choose at least one day'],
  ['setup days:,', 'Choose at least one day'],
  ['setup days: time:9', 'Choose at least one day'],
  ['setup days:t', 'is not a set of days'],
  ['setup ping:@everyone', 'never mentions everyone'],
  ['setup ping:everyone', 'never mentions everyone'],
  ['setup ping:<!here|@here>', 'never mentions everyone'],
  ['setup ping:<@U1|ada>', 'is not a role or a user group'],
  ['setup ping:@strategists', 'is not a role or a user group'],
  ['custom cake on:3/4', 'could have its day or its month first'],
  ['custom cake on:2027-02-30', 'is not a day'],
  ['custom cake on:someday', 'is not a day'],
  ['custom word:cumpleaños, regalo cabecera:Fiesta', 'There is no option “cabecera”'],
  ['custom word:,,, title:Hello', 'Give the words to hide'],
  ['custom word:book title author title:Who', 'Give the words to hide'],
  ['allow word:,,,', 'Give one word'],
  ['custom word:cake on:Friday 13th', '“Friday 13th” is not a day'],
  ['custom cake on:last friday', '“last friday” is not a day'],
  ['custom next:cancel on fridya', '“fridya” is not a day'],
  ['custom next:cancle on friday', '“cancle” is not one of the choices'],
  ['setup days:fridays except friday', 'Choose at least one day'],
  ['setup ping:sales2026', 'is not a role or a user group'],
  ['season Spring Cup confirm:no', '“no” is not one of the choices'],
  ['exclude <@U1|ada> for cheating', 'Name one person'],
  ['exclude <@U1> <@U2>', 'Name one person'],
  ['hosts <@U1> remove', 'Name one person'],
  [`custom cake title:${'a'.repeat(61)}`, 'Keep it to 60 characters'],
  [`custom cake clue:${'a'.repeat(151)}`, 'Keep it to 150 characters'],
  [`season ${'a'.repeat(31)}`, 'Keep it to 30 characters'],
])("a host's %j names its cause", (line, cause) => {
  expect(read(line)).toContain(cause);
});

test.each(['Al Jr.', 'Sam (he/him)', '*star*'])('%s is found by that name', (name) => {
  expect(findByName([{ name }, { name: 'Al' }], readPerson(name).value.name)).toEqual([{ name }]);
});
