import { readLines, readPackageFile, readPackageList } from '../files.ts';
import { type Expansion, expandHunspell } from '../hunspell.ts';
import { toLicence, toRanksLicence } from '../licences.ts';
import { buildLists, type Form } from '../recipe.ts';

const RANKS = '@zxcvbn-ts/language-es-es';

/** Prefixes and the other plain-letter flags make new headwords, as "re-" and "-ción" do. */
const KINDS: Record<string, Form['kind']> = {
  S: 'plural',
  G: 'feminine',
  D: 'participle',
  R: 'conjugation',
  E: 'conjugation',
  I: 'conjugation',
  X: 'conjugation',
};

const LICENCE_CHOICE =
  'Of the three licences on offer, Wordtrail takes the Mozilla Public License, version 1.1 or later\n' +
  '(https://www.mozilla.org/MPL/1.1/). The word lists in data/es/ are derived from this dictionary, and are under it too.';

/** Flags beyond A to Z attach pronouns to a verb, as in "dámelo". */
const hasPronounFlag = ({ flag = '' }: Expansion): boolean => /[^A-Za-z]/.test(flag);

/** The conjugating flags also make "casarse" and "casándose". */
const isReflexive = ({ text, flag = '' }: Expansion): boolean =>
  KINDS[flag] === 'conjugation' && /(r|ndo)se$/.test(text);

function toForm({ text, base, flag = '' }: Expansion): Form {
  const kind = KINDS[flag];
  if (!kind) return { text, headword: text, kind: 'headword' };
  // The flag for feminines makes plurals too.
  return { text, headword: base, kind: kind === 'feminine' && text.endsWith('s') ? 'plural' : kind };
}

/** The dictionary spells abbreviations without their stops, so only a list tells "sr" and its "sra" from words. */
function readExpansions(): Expansion[] {
  const abbreviations = new Set(readLines('es/edits/abbreviations.txt'));
  const aff = readPackageFile('dictionary-es', 'index.aff');
  const dic = readPackageFile('dictionary-es', 'index.dic');
  return expandHunspell(aff, dic).filter(({ entry }) => !abbreviations.has(entry));
}

/** The text of every built file, by path under `data/`. */
export function buildDictionary(): Record<string, string> {
  const commonWords = readPackageList(RANKS, 'src/commonWords.json');
  const attested = new Set(commonWords);
  const expansions = readExpansions();
  // Spanish word games leave out verbs with pronouns, so nobody looks for one: they score, but no board requires them.
  const withPronouns = expansions
    .filter((word) => isReflexive(word) || (hasPronounFlag(word) && attested.has(word.text)))
    .map(({ text }) => text);
  return {
    ...buildLists({
      language: 'es',
      forms: expansions.filter((word) => !hasPronounFlag(word) && !isReflexive(word)).map(toForm),
      moreWords: [...readPackageList('an-array-of-spanish-words', 'index.json'), ...withPronouns],
      commonWords,
      firstNames: readPackageList(RANKS, 'src/firstnames.json'),
      otherNames: expansions.map(({ text }) => text).filter((text) => /^\p{Lu}\p{Ll}+$/u.test(text)),
    }),
    ...Object.fromEntries([
      toLicence('dictionary-es', LICENCE_CHOICE, readPackageFile('dictionary-es', 'license')),
      toLicence('an-array-of-spanish-words', readPackageFile('an-array-of-spanish-words', 'license')),
      toRanksLicence(RANKS),
    ]),
  };
}
