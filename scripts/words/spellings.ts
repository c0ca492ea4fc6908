// Chooses how each word is shown. Tiles have no accents, so "papa" and "papá" are one word, which has one spelling.
import { readLines, toListed } from './files.ts';
import type { Form, Sources } from './recipe.ts';

const KINDS: (Form['kind'] | 'unknown')[] = ['headword', 'feminine', 'plural', 'participle', 'conjugation', 'unknown'];
const UNRANKED = Number.MAX_SAFE_INTEGER;

interface Candidate {
  text: string;
  /** Compared item by item. The lowest wins. */
  order: number[];
}

const isBefore = (a: number[], b: number[]): boolean =>
  (a.map((value, at) => value - (b[at] ?? 0)).find((difference) => difference !== 0) ?? 0) < 0;

/**
 * Each word's spelling, by its tiles. The commoner spelling wins, but a target is always spelled as a dictionary form:
 * PASO is "paso", though "pasó" is commoner. `edits/spellings.txt` overrules both.
 */
export function chooseSpellings(sources: Sources, targets: ReadonlySet<string>): Map<string, string> {
  const { language, forms, moreWords, commonWords } = sources;
  const ranks = new Map(commonWords.map((word, at) => [word, at]));
  const best = new Map<string, Candidate>();
  const others = moreWords.map((text) => ({ text, headword: text, kind: 'unknown' as const }));
  for (const { text, headword, kind } of [...forms, ...others]) {
    if (text !== text.toLowerCase()) continue;
    const tiles = toListed(text, language);
    const isInflected = kind === 'plural' || kind === 'conjugation' || kind === 'unknown';
    const order = [
      Number(targets.has(tiles) && isInflected),
      ranks.get(text) ?? UNRANKED,
      ranks.get(headword) ?? UNRANKED,
      KINDS.indexOf(kind),
      // Of "arrullo" and "arrulló", the first is the likelier to be a noun too.
      Number(/[éó]$/.test(text)),
    ];
    const rival = best.get(tiles);
    if (!rival || isBefore(order, rival.order)) best.set(tiles, { text, order });
  }
  const edited = ['extra-accepted', 'spellings'].flatMap((name) => readLines(`${language}/edits/${name}.txt`));
  const spellings = new Map([...best].map(([tiles, { text }]) => [tiles, text]));
  for (const text of edited) spellings.set(toListed(text, language), text);
  return spellings;
}
