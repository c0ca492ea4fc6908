// Where a Spanish word is stressed, and when that stress is written.

const PLAIN = 'aeiou';
const ACCENTED = 'áéíóú';

/** The vowels of one syllable: a strong vowel with the weak ones beside it, or weak vowels alone. */
const NUCLEUS = /[iuü]*[aeoáéó][iu]?(?![aeoáéó])|[iuü]*[aeoáéó]|[iuü]*[iuíú]/g;

export const countSyllables = (word: string): number => word.match(NUCLEUS)?.length ?? 0;

export const withoutStress = (word: string): string =>
  word.replace(/[áéíóú]/, (vowel) => PLAIN.charAt(ACCENTED.indexOf(vowel)));

/** The index of the stressed vowel. */
function stressOf(word: string): number {
  const written = word.search(/[áéíóú]/);
  if (written >= 0) return written;
  const nuclei = [...word.matchAll(NUCLEUS)];
  const stressed = (/[aeiouns]$/.test(word) && nuclei.at(-2)) || nuclei.at(-1);
  if (!stressed) throw new Error(`"${word}" has no vowel`);
  const { 0: vowels, index } = stressed;
  return index + (/[aeo]/.test(vowels) ? vowels.search(/[aeo]/) : vowels.length - 1);
}

/** Spells a verb form for when pronouns add some syllables to it: "compra" and one syllable give "cómpra". */
export function keepStress(word: string, addedSyllables: number): string {
  // An accent that parts two vowels is always written: "oírlo".
  if (/[aeo]h?[íú]|[íú]h?[aeo]/.test(word)) return word;
  const at = stressOf(word);
  const plain = withoutStress(word);
  const syllablesAfter = countSyllables(plain.slice(at)) - 1 + addedSyllables;
  return syllablesAfter < 2
    ? plain
    : plain.slice(0, at) + ACCENTED[PLAIN.indexOf(plain.charAt(at))] + plain.slice(at + 1);
}
