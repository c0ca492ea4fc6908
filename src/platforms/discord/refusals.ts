import { RESTJSONErrorCodes as Code, DiscordAPIError, RateLimitError } from 'discord.js';
import { afterNetworkError, type Pause, type PostOutcome } from '../../chat/platform.ts';

const PAUSES: Record<string, Pause> = {
  [Code.MissingAccess]: 'no-permission',
  [Code.MissingPermissions]: 'no-permission',
  [Code.UnknownChannel]: 'no-permission',
  [Code.UnknownGuild]: 'not-in-server',
  [Code.CannotSendMessagesInNonTextChannel]: 'not-text-channel',
  [Code.CannotExecuteActionOnThisChannelType]: 'not-text-channel',
  [Code.CannotSendAMessageInAForumChannel]: 'not-text-channel',
  [Code.InvalidActionOnArchivedThread]: 'thread-archived',
  [Code.ThreadLocked]: 'thread-locked',
};

/** Limits that Discord may report without a 429. */
const BUSY = [20022, 20028, 20029, 30046, 40062, 130000];

export const TOKEN_REST_MS = 60_000;

/** What a failed request means for the post that it carried. */
export function outcomeOf(error: unknown): PostOutcome {
  if (error instanceof RateLimitError) return { kind: 'retry', afterMs: Math.max(error.retryAfter, error.timeToReset) };
  // That includes a 5xx, which can come after the post has landed.
  if (!(error instanceof DiscordAPIError)) return afterNetworkError(error);
  const pause = PAUSES[error.code];
  if (pause) return { kind: 'refused', pause };
  if (error.status === 401) return { kind: 'retry', afterMs: TOKEN_REST_MS };
  // An answer with no code came from something in front of Discord, and says nothing about the message.
  return !error.code || BUSY.includes(Number(error.code)) ? { kind: 'retry' } : { kind: 'gone' };
}
