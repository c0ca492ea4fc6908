import { cpus, totalmem } from 'node:os';
import { parseArgs } from 'node:util';
import { boardRows } from './boards.ts';
import { changeoverRows } from './changeover.ts';
import { designRows } from './designs.ts';
import { distanceRows } from './distance.ts';
import { dragRows } from './drag.ts';
import { earlierRows } from './earlier.ts';
import { guessRows } from './guesses.ts';
import { historyRows, sideBoardRows } from './history.ts';
import { hostRows } from './hosts.ts';
import { languageRows } from './languages.ts';
import { leaderboardRows } from './leaderboards.ts';
import { memoryRows } from './memory.ts';
import { newBoardRows } from './new-boards.ts';
import { openPageRows } from './open-pages.ts';
import { pageRows } from './page.ts';
import { roundRows } from './rounds.ts';
import type { Row } from './row.ts';
import { searchRows } from './search.ts';
import { stallRows } from './stalls.ts';
import { startUpRows } from './start-up.ts';
import { teamRows } from './teams.ts';

const RELEASE_1_1_0 = 'a567fc3';

const { values, positionals: asked } = parseArgs({
  options: { against: { type: 'string', default: RELEASE_1_1_0 } },
  allowPositionals: true,
});

const SECTIONS: Record<string, () => AsyncIterable<Row>> = {
  search: searchRows,
  'start-up': startUpRows,
  guesses: guessRows,
  earlier: () => earlierRows(values.against),
  languages: () => languageRows(values.against),
  page: pageRows,
  'open-pages': () => openPageRows(RELEASE_1_1_0),
  drag: dragRows,
  distance: distanceRows,
  leaderboards: leaderboardRows,
  history: historyRows,
  teams: teamRows,
  rounds: roundRows,
  'side-boards': sideBoardRows,
  'new-boards': newBoardRows,
  hosts: hostRows,
  stalls: stallRows,
  changeover: changeoverRows,
  memory: memoryRows,
  // Last, since their baselines and checks leave a large heap behind.
  designs: designRows,
  boards: boardRows,
};

if (!asked.every((name) => name in SECTIONS)) {
  console.error(
    `Name any of: ${Object.keys(SECTIONS).join(', ')}. --against COMMIT chooses the commit for "earlier" and "languages".`,
  );
  process.exit(2);
}

console.log(
  `Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB\n`,
);
console.log('| Work | Measured | Baseline | Ratio | Goal | Met |\n| --- | --- | --- | --- | --- | --- |');
for (const [name, rows] of Object.entries(SECTIONS)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  for await (const { work, measured, baseline, ratio, goal, met } of rows()) {
    console.log(`| ${[work, measured, baseline, ratio, goal, met ? 'yes' : '**no**'].join(' | ')} |`);
  }
}
