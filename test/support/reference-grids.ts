import fc from 'fast-check';

/** Words from a few letters. A small alphabet makes the dead ends and repeats that trip a search. */
export function wordsOf(alphabet: string, minLength: number, maxLength: number): fc.Arbitrary<string> {
  return fc.string({ unit: fc.constantFrom(...alphabet), minLength, maxLength, size: 'max' });
}

/** Rectangles of those letters. */
export function gridsOf(alphabet: string, minSide: number, maxSide: number): fc.Arbitrary<string[]> {
  const side = fc.integer({ min: minSide, max: maxSide });
  return fc
    .tuple(side, side)
    .chain(([height, width]) => fc.array(wordsOf(alphabet, width, width), { minLength: height, maxLength: height }));
}
