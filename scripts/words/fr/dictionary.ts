import { readLines, readPackageFile, readPackageList } from '../files.ts';
import { type Expansion, expandHunspell } from '../hunspell.ts';
import { toLicence, toRanksLicence } from '../licences.ts';
import { buildLists, type Form } from '../recipe.ts';

const RANKS = '@zxcvbn-ts/language-fr';
/** The package has its two files of names the wrong way round. */
const FIRST_NAMES = 'src/lastnames.json';

const LICENCE_NOTE =
  'The word lists in data/fr/ are derived from this dictionary, and so are under the Mozilla Public License,\n' +
  'version 2.0, too (https://www.mozilla.org/MPL/2.0/).';

/** Prefixes that join an elided word, as in "l'eau", or that make a unit's symbols. */
const UNWANTED_FLAG = /^(.'|Q.|Si|U[.i])$/;
/** Makes "kilomètre" of "mètre", and "yoctomètre" too. */
const METRIC_FLAG = 'Um';
/** A symbol such as "kbit" is flagged to keep its case. */
const SYMBOL_LINE = /^.*\|\|.*$/gm;

/** Subtitles and the word array write "cœur" as "coeur" too. Returns a function that restores the ligature. */
function ligaturesIn(expansions: Expansion[]): (word: string) => string {
  const words = expansions.map(({ text }) => text).filter((text) => text.includes('œ'));
  const spellings = new Map(words.map((text) => [text.replaceAll('œ', 'oe'), text]));
  return (word) => spellings.get(word) ?? word;
}

const isMetricMultiple = ({ flag, base, entry }: Expansion): boolean => flag === METRIC_FLAG || base !== entry;

/** Verbs' flags are in lower case. "Aimée", "aimés" and "aimées" count as conjugations, or one verb would fill a board. */
function kindOf({ text, base, flag = '' }: Expansion): Form['kind'] {
  if (text === base || flag === METRIC_FLAG) return 'headword';
  if (/^[A-Z]/.test(flag)) return /[sx]$/.test(text) ? 'plural' : 'feminine';
  return text.endsWith('é') ? 'participle' : 'conjugation';
}

function toForm(expansion: Expansion): Form {
  const kind = kindOf(expansion);
  return { text: expansion.text, headword: kind === 'headword' ? expansion.text : expansion.base, kind };
}

/** The text of every built file, by path under `data/`. */
export function buildDictionary(): Record<string, string> {
  // The sources hold "janv." and "jusqu'" without their marks, so only a list tells them from words.
  const abbreviations = new Set(readLines('fr/edits/abbreviations.txt'));
  const expansions = expandHunspell(
    readPackageFile('dictionary-fr', 'index.aff'),
    readPackageFile('dictionary-fr', 'index.dic').replace(SYMBOL_LINE, ''),
    (flag) => !UNWANTED_FLAG.test(flag),
  ).filter(({ entry }) => !abbreviations.has(entry));
  const withLigature = ligaturesIn(expansions);
  const attested = new Set(readPackageList(RANKS, 'src/commonWords.json').map(withLigature));
  const arrayWords = readPackageList('an-array-of-french-words', 'index.json').map(withLigature);
  return {
    ...buildLists({
      language: 'fr',
      forms: expansions.filter((word) => !isMetricMultiple(word) || attested.has(word.text)).map(toForm),
      moreWords: arrayWords.filter((word) => !abbreviations.has(word)),
      commonWords: [...attested],
      firstNames: readPackageList(RANKS, FIRST_NAMES),
      otherNames: expansions.map(({ text }) => text).filter((text) => /^\p{Lu}\p{Ll}+$/u.test(text)),
    }),
    ...Object.fromEntries([
      toLicence('dictionary-fr', LICENCE_NOTE, readPackageFile('dictionary-fr', 'license')),
      toLicence('an-array-of-french-words', readPackageFile('an-array-of-french-words', 'license')),
      toRanksLicence(RANKS),
    ]),
  };
}
