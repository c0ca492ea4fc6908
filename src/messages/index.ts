import type { en } from './en.ts';

export { en } from './en.ts';

/** Every sentence that a player or host reads. Declare another language as `Messages`, and the compiler finds its gaps. */
export type Messages = typeof en;
