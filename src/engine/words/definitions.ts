import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Language } from './languages.ts';

const NEWLINE = 10;

/**
 * ASCII lines of `word, base, meaning, clue`, tab-separated and sorted by word. A headword's base is empty, and an
 * inflection leaves its meaning and clue out when they are its base's. The clue is left out when it is the meaning.
 */
let table: Buffer | undefined;

function findRow(word: string): string[] | undefined {
  table ??= readFileSync(createRequire(import.meta.url).resolve('#data/en/definitions.tsv'));
  // Both bounds are always at the start of a line.
  let low = 0;
  let high = table.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    const start = middle === 0 ? 0 : table.lastIndexOf(NEWLINE, middle - 1) + 1;
    const end = table.indexOf(NEWLINE, middle);
    const [key = '', ...fields] = table.toString('latin1', start, end < 0 ? undefined : end).split('\t');
    if (key === word) return fields;
    if (key > word) high = start;
    else low = end < 0 ? high : end + 1;
  }
  return undefined;
}

/** Finds a word's entry. Only English has definitions. */
function lookUp(word: string, language: Language): { base: string; meaning: string; clue: string } | undefined {
  const row = language === 'en' ? findRow(word.toLowerCase()) : undefined;
  if (!row) return undefined;
  const base = row[0] || word.toLowerCase();
  const [, meaning, clue] = (row.length > 1 ? row : findRow(base)) ?? [];
  return meaning ? { base: base.toUpperCase(), meaning, clue: clue ?? meaning } : undefined;
}

/** A short meaning of an upper-case word. `base` is its headword: MOUSE for MICE. */
export function define(word: string, language: Language): { base: string; meaning: string } | undefined {
  const entry = lookUp(word, language);
  return entry && { base: entry.base, meaning: entry.meaning };
}

/** A meaning in which neither the word, its base nor its stem appears, even inside another word. */
export function clue(word: string, language: Language): string | undefined {
  return lookUp(word, language)?.clue || undefined;
}
