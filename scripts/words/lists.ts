import { readEdits } from './files.ts';
import { type Inflection, sForm } from './inflections.ts';
import type { Sources } from './sources.ts';
import type { WordNet } from './wordnet.ts';

export interface Lists {
  targets: string[];
  bonus: string[];
  keystones: string[];
}

/** The less common SCOWL takes a word to be, the more common it must be in Wikipedia. */
function isCommon(level: number, rank: number): boolean {
  return (
    level <= 10 || (level <= 20 && rank < 120_000) || (level <= 35 && rank < 60_000) || (level <= 40 && rank < 30_000)
  );
}

function chooseTargets({ level, rank, words }: Sources, wordnet: WordNet, inflections: Inflection[]): Set<string> {
  const demoted = readEdits('demote');
  const bases = new Set([...words].filter((word) => isCommon(level(word), rank(word)) && !demoted.has(word)));
  for (const word of readEdits('promote')) bases.add(word);

  const targets = new Set(bases);
  for (const { form, base, kind } of inflections) {
    if (!bases.has(base) || level(form) > 40 || rank(form) >= 150_000) continue;
    const usedAsVerb = wordnet.get(base)?.some((sense) => sense.part === 'verb' && sense.count > 0);
    if (kind === 's' || ((kind === 'ed' || kind === 'ing') && usedAsVerb)) targets.add(form);
  }

  for (const word of [...demoted, ...[...demoted].map(sForm), ...readEdits('never-target')]) targets.delete(word);
  return targets;
}

function chooseKeystones(targets: string[], inflections: Inflection[]): string[] {
  const unfit = readEdits('never-keystone');
  for (const { form, kind } of inflections) if (kind === 's' || kind === 'irregular') unfit.add(form);
  return targets.filter((word) => /^.{8,14}$/.test(word) && !/(ed|ing|[^siu]s)$/.test(word) && !unfit.has(word));
}

export function buildLists(sources: Sources, wordnet: WordNet, inflections: Inflection[]): Lists {
  const blocked = readEdits('blocked');
  const accepted = [...new Set([...sources.words, ...readEdits('extra-accepted')])]
    .filter((word) => !blocked.has(word))
    .sort();
  const chosen = chooseTargets(sources, wordnet, inflections);
  const targets = accepted.filter((word) => chosen.has(word));
  return {
    targets,
    bonus: accepted.filter((word) => !chosen.has(word)),
    keystones: chooseKeystones(targets, inflections),
  };
}
