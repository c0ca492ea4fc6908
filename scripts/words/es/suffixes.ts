// Makes diminutives, superlatives and adverbs from a noun or an adjective: "cafecito", "carísimo", "ágilmente".
import { countSyllables, withoutStress } from './stress.ts';

const FEMININE_ENDING = /(a|ión|dad|tad|tud|umbre)$/;
const MASCULINE_ENDING = /(o|ón|án|ín|or|aje|[éíóú])$/;

/** The gender vowels that a word's ending allows. The dictionary does not give a noun's gender. */
function gendersOf(word: string): string[] {
  const isTold = /[oa]$/.test(word) || countSyllables(word) > 1;
  // "Camión" and "canción" share an ending.
  if (!isTold || /[^cs]ión$/.test(word)) return ['o', 'a'];
  if (FEMININE_ENDING.test(word)) return ['a'];
  return MASCULINE_ENDING.test(word) ? ['o'] : ['o', 'a'];
}

/** Respells the end of a stem so that it keeps its sound before E or I: "poc" gives "poqu". */
const beforeFrontVowel = (stem: string): string =>
  stem.replace(/gu$/, 'gü').replace(/g$/, 'gu').replace(/c$/, 'qu').replace(/z$/, 'c');

/** A word without its stress and its last unstressed vowel, ready for a suffix that starts with E or I. */
function rootOf(word: string): string {
  const plain = withoutStress(word);
  return word.endsWith('e') ? plain.slice(0, -1) : beforeFrontVowel(/[oa]$/.test(word) ? plain.slice(0, -1) : plain);
}

/** What can come before "-ito" and "-illo". Many words have two usual diminutives: "pancito" and "panecito". */
function diminutiveStems(word: string): string[] {
  const plain = withoutStress(word);
  const root = rootOf(word);
  const syllables = countSyllables(word);
  if (/[áéíóúiu]$/.test(word)) return [`${plain}c`];
  if (word.endsWith('ie')) return [`${plain}c`, `${plain}cec`];
  if (/í[oa]$/.test(word)) return [root, `${root}ec`];
  if (/i[oa]$/.test(word)) return [root.slice(0, -1), `${root}ec`];
  if (/[oa]$/.test(word)) return syllables === 2 && /ie|ue|ei/.test(word) ? [root, `${root}ec`] : [root];
  if (word.endsWith('e')) return syllables <= 2 ? [`${plain}c`, root] : [root];
  const usual = /[nr]$/.test(word) ? `${plain}c` : root;
  if (syllables > 1) return [usual];
  return word.endsWith('l') ? [usual, `${root}ec`, `${root}c`] : [usual, `${root}ec`];
}

/** "Caliente" gives "calentito" as well as "calientito". */
const withOrWithoutDiphthong = (stems: string[]): string[] =>
  stems.flatMap((stem) => (/[^c]ient$/.test(stem) ? [stem, stem.replace(/ient$/, 'ent')] : stem));

function withEndings(stems: string[], word: string): string[] {
  const singulars = stems.flatMap((stem) => gendersOf(word).map((gender) => stem + gender));
  return singulars.flatMap((singular) => [singular, `${singular}s`]);
}

export function diminutives(word: string): string[] {
  // Much of Latin America says "-ico" after a T: "momentico".
  const suffixesAfter = (stem: string) => (stem.endsWith('t') ? ['it', 'ill', 'ic'] : ['it', 'ill']);
  const stems = withOrWithoutDiphthong(diminutiveStems(word)).flatMap((stem) =>
    suffixesAfter(stem).map((suffix) => stem + suffix),
  );
  return withEndings(stems, word);
}

export function superlatives(adjective: string): string[] {
  // "Sucio" gives "sucísimo", and "trabajador" gives "trabajadorcísimo".
  const root = rootOf(adjective.replace(/ble$/, 'bil')).replace(/i$/, '') + (/(n|[dt]or)$/.test(adjective) ? 'c' : '');
  return withEndings(
    withOrWithoutDiphthong([root]).map((stem) => `${stem}ísim`),
    adjective,
  );
}

/** An adverb is made from an adjective's feminine, and keeps its accent. */
export const adverbs = (adjective: string): string[] =>
  /(o|or|[óáí]n|és)$/.test(adjective) && !/(ior|[ey]or|ortés)$/.test(adjective) ? [] : [`${adjective}mente`];
