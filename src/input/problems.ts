/** The result of reading something that a person typed. */
export type Reading<T> = { value: T } | { problem: Problem };

/** Why input could not be read. Each language has a sentence that names the cause and the fix. Rows count from 1. */
export type Problem =
  | { kind: 'no-guess' | 'guess-too-long' | 'not-one-word' | 'not-word-list' | 'line-too-long' }
  | { kind: 'no-days' | 'everyone' | 'not-one-person' }
  | { kind: 'not-a-time' | 'unknown-zone' | 'zone-offset' | 'given-twice' | 'not-a-puzzle'; typed: string }
  | {
      kind: 'not-days' | 'not-a-day' | 'ambiguous-date' | 'not-a-role' | 'not-a-language' | 'not-a-page';
      typed: string;
    }
  | { kind: 'text-too-long'; typed: string; most: number }
  | { kind: 'not-minutes'; typed: string; fewest: number; most: number }
  | { kind: 'reversed-offset'; typed: string; hours: number }
  | { kind: 'no-such-option'; typed: string; options: string[]; isInText?: boolean }
  | { kind: 'not-understood' | 'which-option'; typed: string; options: string[] }
  | { kind: 'ambiguous-zone' | 'not-a-choice'; typed: string; choices: string[] }
  | { kind: 'empty-grid' | 'grid-too-large' | 'not-a-grid' }
  | { kind: 'stray-character'; row: number; character: string }
  | { kind: 'ragged-row'; row: number; length: number; width: number };
