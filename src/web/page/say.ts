import { page } from '../../messages/en/page.ts';
import { play } from '../../messages/en/play.ts';
import type { Line } from '../../messages/line.ts';

export const say = { ...play, page };

/** The lines of play hold only text and emphasis. */
export const textOf = (line: Line): string =>
  line.map((span) => (typeof span === 'string' ? span : 'strong' in span ? span.strong : '')).join('');

/** Chat opens a line with an emoji, where the page has colour and movement. */
export const withoutEmoji = (text: string): string => text.replace(/^\p{Extended_Pictographic}\uFE0F?\s*/u, '');
