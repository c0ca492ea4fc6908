import { SIZES, type Size } from '../src/engine/designer/rules.ts';
import { LANGUAGES, type Language } from '../src/engine/words/languages.ts';
import { brokenRules } from '../test/support/reference-rules.ts';
import { designYear } from './boards.ts';
import { costRow, type Row } from './row.ts';

const GOAL = 2;

/** A year of each language's boards beside a year of English ones. Every board must meet every rule. */
export async function* languageRows(): AsyncGenerator<Row> {
  for (const size of Object.keys(SIZES).map(Number) as Size[]) {
    const english = meanDesignTime('en', size);
    for (const language of LANGUAGES.filter((language) => language !== 'en')) {
      const work = `Designing a ${size}×${size} board in \`${language}\` (mean of a year)`;
      yield costRow(work, meanDesignTime(language, size), english, GOAL);
    }
  }
}

function meanDesignTime(language: Language, size: Size): number {
  const { boards, times } = designYear(language, size);
  for (const [day, board] of boards.entries()) {
    const broken = brokenRules(board, size, boards.slice(0, day), language);
    if (broken.length > 0) throw new Error(`${board.rows.join('/')} breaks: ${broken.join(', ')}`);
  }
  return times.reduce((sum, ms) => sum + ms) / times.length;
}
