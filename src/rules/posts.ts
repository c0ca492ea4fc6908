import type { Pause } from './channel.ts';

/** The result of one attempt to send or edit a post. */
export type PostOutcome =
  | { kind: 'sent'; message: string; withoutPictures?: boolean }
  /** The post certainly did not arrive, and a later attempt may work. */
  | { kind: 'retry'; afterMs?: number; mayBeItsContent?: boolean }
  /** The post may have arrived. */
  | { kind: 'unknown' }
  /** The channel accepts no posts until a host fixes the cause. */
  | { kind: 'refused'; pause: Pause }
  /** The message was deleted, or the platform will never accept it. */
  | { kind: 'gone' };

/** How long a command waits to learn whether its post was sent. */
export const POST_WAIT_MS = 20_000;
