import { readEdits } from '../files.ts';
import { type Lists, sortIntoLists } from '../lists.ts';
import { listAdditions } from './additions.ts';
import { type Inflection, sForm } from './inflections.ts';
import type { Sources } from './sources.ts';
import type { WordNet } from './wordnet.ts';

/** The less common SCOWL takes a word to be, the more common it must be in Wikipedia. */
function isCommon(level: number, rank: number): boolean {
  return (
    level <= 10 || (level <= 20 && rank < 120_000) || (level <= 35 && rank < 60_000) || (level <= 40 && rank < 30_000)
  );
}

/** The real words that each form may come from. A word that stands by itself (FOREST, JAGGED) has none. */
function findHeadwords({ words }: Sources, inflections: Inflection[]): Map<string, string[]> {
  const standAlone = readEdits('en', 'stands-alone');
  const headwords = new Map<string, string[]>();
  for (const { form, base } of inflections) {
    if (words.has(base) && !standAlone.has(form)) headwords.set(form, [...(headwords.get(form) ?? []), base]);
  }
  return headwords;
}

/** Keeps a family on one side: ENRAGED brings ENRAGE in, and ERRED goes out with ERR. */
function joinFamilies(
  chosen: Set<string>,
  unfit: Set<string>,
  sources: Sources,
  inflections: Inflection[],
): Set<string> {
  const headwords = findHeadwords(sources, inflections);
  const isNeutral = (word: string) => sources.level(word) === sources.localLevel(word);
  return new Set(
    [...chosen].flatMap((word) => {
      const heads = headwords.get(word);
      if (!heads || heads.some((head) => chosen.has(head))) return [word];
      const fit = heads.filter((head) => !unfit.has(head));
      // FULFILLED is spelled one way everywhere, and stays; FULFIL and FULFILL are regional, and stay out.
      return fit.length === 0 ? [] : [word, ...fit.filter(isNeutral)];
    }),
  );
}

function listCommonForms(bases: Set<string>, sources: Sources, wordnet: WordNet, inflections: Inflection[]): string[] {
  const isCommonForm = ({ form, base, part, kind }: Inflection) => {
    if (!bases.has(base) || sources.level(form) > 40 || kind === 'degree' || kind === 'irregular') return false;
    const verbUses = wordnet.get(base)?.reduce((sum, sense) => sum + (sense.part === 'verb' ? sense.count : 0), 0) ?? 0;
    const inWikipedia = sources.rank(form) < 150_000 && (kind === 's' || verbUses > 0);
    // An encyclopedia has little use for SNORTED or SHRUGS, so a verb that the corpus shows in use needs no rank.
    return inWikipedia || (part === 'verb' && verbUses >= 4);
  };
  return inflections.filter(isCommonForm).map(({ form }) => form);
}

function chooseCommonWords(sources: Sources, wordnet: WordNet, inflections: Inflection[]): Set<string> {
  const demoted = readEdits('en', 'demote');
  const promoted = readEdits('en', 'promote');
  // The -s form of a demoted word may belong to another word too (PASSES, for PASSE), and promoting it keeps it.
  const plurals = [...demoted].map(sForm).filter((form) => !promoted.has(form));
  const unfit = new Set([...demoted, ...plurals, ...readEdits('en', 'never-target'), ...readEdits('en', 'blocked')]);
  const isFit = (word: string) => !unfit.has(word);

  const common = [...sources.words].filter((word) => isCommon(sources.level(word), sources.rank(word)));
  const bases = joinFamilies(new Set([...common, ...promoted].filter(isFit)), unfit, sources, inflections);
  return new Set([...bases, ...listCommonForms(bases, sources, wordnet, inflections).filter(isFit)]);
}

/** Plurals, regular or not, and verbs' -s forms. */
function listPlurals(common: Set<string>, sources: Sources, inflections: Inflection[]): Set<string> {
  const standAlone = readEdits('en', 'stands-alone');
  const forms = inflections.filter(
    ({ base, part, kind }) => sources.words.has(base) && (kind === 's' || (kind === 'irregular' && part === 'noun')),
  );
  // WordNet lacks some headwords, such as SELFIE, so a common word with an S added counts too.
  const plurals = [...forms.map(({ form }) => form), ...[...common].map(sForm)];
  return new Set(plurals.filter((word) => !standAlone.has(word)));
}

export function buildLists(sources: Sources, wordnet: WordNet, inflections: Inflection[]): Lists {
  const blocked = readEdits('en', 'blocked');
  const accepted = [...new Set([...sources.words, ...listAdditions()])].filter((word) => !blocked.has(word));
  const common = chooseCommonWords(sources, wordnet, inflections);
  return sortIntoLists('en', accepted, common, listPlurals(common, sources, inflections));
}
