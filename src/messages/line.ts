import type { Language } from '../engine/words/languages.ts';

/** A piece of a line. Each platform's adapter escapes plain strings, so a sentence never has to. */
export type Span =
  | string
  | { strong: string }
  /** A time, shown in the reader's zone: with its date or, if `isSoon`, to the second. */
  | { time: number; isSoon?: boolean }
  | { channel: string }
  /** A command with any options, by their English names. It is shown as a speaker of `language` would type it here. */
  | { command: string; language?: Language }
  | { link: string; label: string };

export type Line = Span[];
