import { RESTJSONErrorCodes as Code, DiscordAPIError, RateLimitError } from 'discord.js';
import { afterNetworkError, type Sent } from '../../chat/platform.ts';

const GRANT = "In this channel's permissions, give Wordtrail View Channel, Send Messages and Attach Files.";
const NOT_TEXT = 'This kind of channel takes no posts, so set Wordtrail up in a text channel.';

const REMEDIES: Record<string, string> = {
  [Code.MissingAccess]: GRANT,
  [Code.MissingPermissions]: GRANT,
  [Code.UnknownChannel]: GRANT,
  [Code.UnknownGuild]: 'Add Wordtrail to this server again, with its invite link.',
  [Code.CannotSendMessagesInNonTextChannel]: NOT_TEXT,
  [Code.CannotExecuteActionOnThisChannelType]: NOT_TEXT,
  [Code.CannotSendAMessageInAForumChannel]: NOT_TEXT,
  [Code.InvalidActionOnArchivedThread]: 'Reopen this thread.',
  [Code.ThreadLocked]: 'Unlock this thread.',
};

/** Limits that Discord may report without a 429. */
const BUSY = [20022, 20028, 20029, 30046, 40062, 130000];

export const TOKEN_REST_MS = 60_000;

/** What a failed request means for the post that it carried. */
export function outcomeOf(error: unknown): Sent {
  if (error instanceof RateLimitError) return { kind: 'retry', afterMs: Math.max(error.retryAfter, error.timeToReset) };
  // That includes a 5xx, which can come after the post has landed.
  if (!(error instanceof DiscordAPIError)) return afterNetworkError(error);
  const remedy = REMEDIES[error.code];
  if (remedy) return { kind: 'refused', remedy };
  if (error.status === 401) return { kind: 'retry', afterMs: TOKEN_REST_MS };
  // An answer with no code came from something in front of Discord, and says nothing about the message.
  return !error.code || BUSY.includes(Number(error.code)) ? { kind: 'retry' } : { kind: 'gone' };
}
