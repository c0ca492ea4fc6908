import { page } from '../../messages/en/page.ts';
import { play } from '../../messages/en/play.ts';
import type { PageMessages, PlayMessages } from '../../messages/index.ts';
import type { Line } from '../../messages/line.ts';

/** The exports of a language's bundle. */
export interface Wording {
  play: PlayMessages;
  page: PageMessages;
}

export const ENGLISH: Wording = { play, page };

/** The messages of the current language. The language can change, so never keep a sentence in a constant. */
export let say = { ...play, page };

export function setWording(wording: Wording): void {
  say = { ...wording.play, page: wording.page };
}

/** Returns a line's plain text. Spans other than text and emphasis are dropped: the page's lines have none. */
export const textOf = (line: Line): string =>
  line.map((span) => (typeof span === 'string' ? span : 'strong' in span ? span.strong : '')).join('');

/** Strips the emoji that starts a chat line. The page uses colour and animation instead. */
export const withoutEmoji = (text: string): string => text.replace(/^\p{Extended_Pictographic}\uFE0F?\s*/u, '');

/** Returns a chat line or sentence as plain text, without its emoji. */
export const plainText = (line: Line | string): string => withoutEmoji(typeof line === 'string' ? line : textOf(line));
