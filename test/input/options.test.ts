import { expect, test } from 'vitest';
import { commands } from '../../commands/index.ts';
import { splitCommand } from '../../src/chat/action.ts';
import { readOptions, splitOptions } from '../../src/input/options.ts';
import { en } from '../../src/messages/index.ts';

function read(line: string) {
  const { action, typed } = splitCommand(line);
  const options = commands.find(({ name }) => name === action.command)?.options ?? {};
  const texts = splitOptions(options, typed);
  const values = 'problem' in texts ? texts : readOptions(options, texts.value);
  return 'problem' in values ? en.problem(values.problem) : values.value;
}

const NEW_YORK = { time: 570, zone: 'America/New_York' };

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
  ['guess time:seat', { words: ['TIME:SEAT'] }],
  ['custom birthday', { word: 'BIRTHDAY' }],
  ['custom CAT BGE ITA', { grid: ['CAT', 'BGE', 'ITA'] }],
  ['custom\ncat\r\nbge\r\nita', { grid: ['CAT', 'BGE', 'ITA'] }],
  ['allow remove:rnl', { remove: 'RNL' }],
])('%j', (line, values) => {
  expect(read(line)).toEqual(values);
});

test.each([
  ['setup 9am CST', 'could mean America/Chicago'],
  ['setup 9am Narnia weekdays', '“Narnia” is not a known time zone'],
  ['custom Happy Birthday', 'or one word of 3 to 16 letters'],
  ['custom web3', 'or one word of 3 to 16 letters'],
  ['custom CATS/DOG', 'Row 2 has 3 letters but row 1 has 4'],
  ['setup time:9 time:10', '“time” is given twice'],
  ['leaderboard fortnight', '“fortnight” is not one of the choices: today, week, month, all'],
  [`setup ${'9 '.repeat(300)}`, 'Keep it to 400 characters'],
])('%j is refused', (line, cause) => {
  expect(read(line)).toContain(cause);
});
