/** A piece of a line. Each platform's adapter escapes plain strings, so a sentence never has to. */
export type Span =
  | string
  | { strong: string }
  /** A time, shown in the reader's zone: with its date or, if `isSoon`, to the second. */
  | { time: number; isSoon?: boolean }
  | { channel: string }
  /** A command with any options, shown as this platform's users would type it. */
  | { command: string }
  | { link: string; label: string };

export type Line = Span[];
