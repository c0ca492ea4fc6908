// Prints each word with how many boards held it, commonest first, so that the words players meet most are read first.
// `npm run words:count -- es` counts ten years of targets, and `-- en 365 --bonus` a year of bonus words.
import { parseArgs } from 'node:util';
import { designDays } from '../../src/engine/designer/days.ts';
import { LANGUAGES } from '../../src/engine/words/languages.ts';

const TEN_YEARS = 3650;

function commonestFirst(words: string[]): [word: string, count: number][] {
  const counts = new Map<string, number>();
  for (const word of words.toSorted()) counts.set(word, (counts.get(word) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a);
}

const { values, positionals } = parseArgs({ options: { bonus: { type: 'boolean' } }, allowPositionals: true });
const language = LANGUAGES.find((known) => known === positionals[0]);
const days = Number(positionals[1] ?? TEN_YEARS);

if (language && Number.isInteger(days) && days > 0) {
  const boards = [...designDays(days, { language, seed: 'count' })];
  const words = boards.flatMap((board) => (values.bonus ? board.bonus : board.targets));
  const lines = commonestFirst(words).map(([word, count]) => `${word.toLowerCase()}\t${count}`);
  console.log(lines.join('\n'));
} else {
  console.error(`Usage: npm run words:count -- <${LANGUAGES.join('|')}> [days] [--bonus]`);
  process.exitCode = 1;
}
