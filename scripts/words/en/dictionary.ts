import { toText } from '../files.ts';
import { buildLicences } from '../licences.ts';
import { listUnfit } from '../unfit.ts';
import { buildDefinitions } from './definitions.ts';
import { listInflections } from './inflections.ts';
import { buildLists } from './lists.ts';
import { listNames } from './names.ts';
import { readOverrides } from './overrides.ts';
import { readSources } from './sources.ts';
import { readWordNet } from './wordnet.ts';

/** The text of every built file, by path under `data/`. */
export function buildDictionary(): Record<string, string> {
  const sources = readSources();
  const wordnet = readWordNet();
  const inflections = listInflections(wordnet);
  const { targets, minor, bonus } = buildLists(sources, wordnet, inflections);
  const common = [...targets, ...minor];
  const overrides = readOverrides();
  // Short bonus words are the ones that players stumble on, and so the ones they ask about.
  const everyday = bonus.filter(
    (word) => word.length <= 5 || sources.localLevel(word) <= 50 || overrides.senses.has(word),
  );
  const realForms = inflections.filter(({ form }) => sources.words.has(form));
  return {
    'en/targets.txt': toText(targets),
    'en/minor.txt': toText(minor),
    'en/bonus.txt': toText(bonus),
    'en/names.txt': toText(listNames(sources, [...common, ...bonus])),
    'en/unfit.txt': toText(listUnfit('en', realForms, new Set(common))),
    'en/definitions.tsv': toText(buildDefinitions(common, everyday, wordnet, inflections, overrides)),
    ...buildLicences(),
  };
}
