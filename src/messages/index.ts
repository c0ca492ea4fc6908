import type { en } from './en/index.ts';
import type { play } from './en/play.ts';

export { en } from './en/index.ts';

/** Every sentence that the bot says. Declare another language as `Messages`, and the compiler finds its gaps. */
export type Messages = typeof en;

/** Those that the page says too. */
export type PlayMessages = typeof play;
