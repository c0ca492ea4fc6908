import { listInflections } from './inflections.ts';
import { buildLicences } from './licences.ts';
import { buildLists } from './lists.ts';
import { readSources } from './sources.ts';
import { readWordNet } from './wordnet.ts';

const toText = (lines: string[]) => `${lines.join('\n')}\n`;

/** The text of every built file, by path under `data/`. */
export function buildDictionary(): Record<string, string> {
  const sources = readSources();
  const wordnet = readWordNet();
  const inflections = listInflections(wordnet);
  const { targets, bonus, keystones } = buildLists(sources, wordnet, inflections);
  return {
    'targets.txt': toText(targets),
    'bonus.txt': toText(bonus),
    'keystones.txt': toText(keystones),
    ...buildLicences(),
  };
}
