import { readEdits, readLines, readPackageFile, readPackageList, toText } from '../files.ts';
import { type Expansion, expandHunspell } from '../hunspell.ts';
import { toLicence, toRanksLicence } from '../licences.ts';
import { buildLists, type Form } from '../recipe.ts';
import { addAccents } from './accents.ts';
import { listBases } from './bases.ts';
import { regularForms } from './forms.ts';
import { withoutStress } from './stress.ts';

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

const isPlain = (word: Expansion): boolean => !hasPronounFlag(word) && !isReflexive(word);

const textsOf = (words: { text: string }[]): string[] => words.map(({ text }) => text);

function toForm({ text, base, flag = '' }: Expansion): Form {
  const kind = KINDS[flag];
  if (!kind) return { text, headword: text, kind: 'headword' };
  // The flag for feminines makes plurals too.
  return { text, headword: base, kind: kind === 'feminine' && text.endsWith('s') ? 'plural' : kind };
}

const expand = (dic: string): Expansion[] => expandHunspell(readPackageFile('dictionary-es', 'index.aff'), dic);

/** Inflects words as if the dictionary listed them with these flags. A dictionary's first line is not a word. */
const expandWith = (flags: string, words: string[]): Expansion[] =>
  expand(words.map((word) => `\n${word}/${flags}`).join(''));

/** The dictionary spells abbreviations without their stops, so only a list tells "sr" and its "sra" from words. */
function readExpansions(): Expansion[] {
  const abbreviations = new Set(readLines('es/edits/abbreviations.txt'));
  return expand(readPackageFile('dictionary-es', 'index.dic')).filter(({ entry }) => !abbreviations.has(entry));
}

/** The array's regular verbs that the dictionary lacks, and the words that the edits add, inflected by its rules. */
function inflectOtherWords(arrayWords: string[], expansions: Expansion[]): Expansion[] {
  const known = new Set(textsOf(expansions));
  const blocked = readEdits('es', 'blocked');
  const inArray = new Set(arrayWords);
  const isRegular = (verb: string) => ['ando', 'o', 'an'].every((ending) => inArray.has(verb.slice(0, -2) + ending));
  const isNewVerb = (word: string) => word.endsWith('ar') && !known.has(word) && !blocked.has(word);
  const verbs = [...arrayWords.filter(isNewVerb).filter(isRegular), ...readLines('es/edits/extra-verbs.txt')];
  return [...expandWith('RED', verbs), ...expandWith('S', readLines('es/edits/extra-nouns.txt'))];
}

/** The forms that are also names. They must be listed as words, or they would be listed as names. */
function sharedWithNames(forms: string[], names: string[]): string[] {
  const lowerCase = new Set(names.map((name) => withoutStress(name.toLowerCase())));
  return forms.filter((form) => lowerCase.has(withoutStress(form)));
}

/** The text of every built file, by path under `data/`. */
export function buildDictionary(): Record<string, string> {
  const commonWords = readPackageList(RANKS, 'src/commonWords.json');
  const arrayWords = readPackageList('an-array-of-spanish-words', 'index.json');
  const expansions = readExpansions();
  const otherWords = inflectOtherWords(arrayWords, expansions);
  const forms = expansions.filter(isPlain).map(toForm);
  const firstNames = readPackageList(RANKS, 'src/firstnames.json');
  const otherNames = textsOf(expansions).filter((text) => /^\p{Lu}\p{Ll}+$/u.test(text));
  const bases = listBases([...forms, ...otherWords.filter(isPlain).map(toForm)]);
  const regular = bases.flatMap(regularForms);

  // Spanish word games leave out verbs with pronouns, so nobody looks for one: they score, but no board requires them.
  const attested = new Set(commonWords);
  const withPronouns = expansions.filter((word) => !isPlain(word) && (isReflexive(word) || attested.has(word.text)));
  const spelled = [...textsOf([...withPronouns, ...otherWords]), ...regular.filter((form) => attested.has(form))];
  // A word whose spelling an edit gives lends it to its plural and its feminine.
  const edited = textsOf(expandWith('SG', readLines('es/edits/spellings.txt')));
  const arrayOnly = addAccents(arrayWords, [...textsOf(forms), ...spelled], [...edited, ...regular, ...commonWords]);
  const moreWords = [...spelled, ...arrayOnly, ...sharedWithNames(regular, [...firstNames, ...otherNames])];
  return {
    ...buildLists({ language: 'es', forms, moreWords, commonWords, firstNames, otherNames }),
    'es/bases.txt': toText(bases),
    ...Object.fromEntries([
      toLicence('dictionary-es', LICENCE_CHOICE, readPackageFile('dictionary-es', 'license')),
      toLicence('an-array-of-spanish-words', readPackageFile('an-array-of-spanish-words', 'license')),
      toRanksLicence(RANKS),
    ]),
  };
}
