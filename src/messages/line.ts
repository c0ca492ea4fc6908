/** A plain string is always shown as it is: each adapter escapes it, so a sentence cannot forget to. */
export type Span =
  | string
  | { strong: string }
  /** Shown in the reader's own zone: with its date or, if it is soon, to the second. */
  | { time: number; isSoon?: boolean }
  | { channel: string }
  /** A command with any options, shown as this platform's users would type it. */
  | { command: string }
  | { link: string; label: string };

export type Line = Span[];
