import { readEdits } from '../files.ts';
import { chooseClue } from './clues.ts';
import { type Inflection, listInflections } from './inflections.ts';
import { type Meaning, makeMeanings } from './meanings.ts';
import type { Overrides } from './overrides.ts';
import type { WordNet } from './wordnet.ts';

/** One way to read a word: as a headword, or as a form of one. */
interface Reading {
  base: string;
  meanings: Meaning[];
}

const uses = ({ meanings }: Reading) => meanings[0]?.count ?? -1;

function makeReader(
  targets: Set<string>,
  wordnet: WordNet,
  inflections: Inflection[],
  overrides: Overrides,
): (word: string) => Reading {
  const meaningsOf = makeMeanings(wordnet, overrides.senses, targets);
  const unfit = new Set([...readEdits('en', 'blocked'), ...readEdits('en', 'never-target')]);
  const origins = new Map<string, Inflection[]>();
  for (const inflection of [...inflections, ...listInflections(overrides.senses)]) {
    if (unfit.has(inflection.base)) continue;
    origins.set(inflection.form, [...(origins.get(inflection.form) ?? []), inflection]);
  }

  return (word) => {
    if (unfit.has(word)) return { base: word, meanings: [] };
    const given = overrides.bases.get(word);
    const own = { base: word, meanings: meaningsOf(word) };
    if (uses(own) === Infinity) return own;

    const links = (origins.get(word) ?? []).filter(({ base }) => !given || base === given);
    if (given && links.length === 0) return { base: given, meanings: meaningsOf(given) };
    const [form] = links
      .map(({ base, kind }) => {
        const fits = ({ part }: Meaning) => links.some((link) => link.base === base && link.part === part);
        return { base, kind, meanings: meaningsOf(base).filter(fits) };
      })
      .filter(({ meanings }) => meanings.length > 0)
      .sort((a, b) => Number(targets.has(b.base)) - Number(targets.has(a.base)) || uses(b) - uses(a));
    if (!form) return own;
    if (given || own.meanings.length === 0) return form;

    // WordNet's own entries for forms are mostly sidelines (EYES: "opinion or judgment"), unless the corpus uses
    // them (TIRED, MEETING) or the word only looks like a form (HERRING, NUMBER).
    const standsAlone = !targets.has(form.base) || form.kind === 'degree' || (form.kind !== 's' && uses(own) >= 3);
    return standsAlone ? own : form;
  };
}

function toEntry(word: string, { base, meanings }: Reading): { base: string; fields: string } | undefined {
  const [best] = meanings;
  if (!best) return undefined;
  const clue = chooseClue(word, base, meanings) ?? '';
  return { base, fields: clue === best.text ? best.text : `${best.text}\t${clue}` };
}

/** The lines of `data/en/definitions.tsv`, in the format that `src/engine/words/definitions.ts` describes. */
export function buildDefinitions(
  targets: string[],
  bonus: string[],
  wordnet: WordNet,
  inflections: Inflection[],
  overrides: Overrides,
): string[] {
  const read = makeReader(new Set(targets), wordnet, inflections, overrides);
  const entries = new Map([...targets, ...bonus].sort().map((word) => [word, toEntry(word, read(word))]));
  return [...entries].flatMap(([word, entry]) => {
    if (!entry) return [];
    if (entry.base === word) return `${word}\t\t${entry.fields}`;
    const head = entries.get(entry.base);
    const shared = head?.base === entry.base && head.fields === entry.fields;
    return shared ? `${word}\t${entry.base}` : `${word}\t${entry.base}\t${entry.fields}`;
  });
}
