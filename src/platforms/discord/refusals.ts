import { RESTJSONErrorCodes as Code, DiscordAPIError, RateLimitError } from 'discord.js';
import { afterNetworkError, type Pause, type PostOutcome } from '../../chat/platform.ts';

const PAUSES: Record<string, Pause> = {
  [Code.MissingAccess]: 'no-permission',
  [Code.MissingPermissions]: 'no-permission',
  [Code.UnknownChannel]: 'no-permission',
  [Code.ChannelVerificationLevelTooHighForYouToGainAccess]: 'verification-level',
  [Code.UnknownGuild]: 'not-in-server',
  [Code.CannotSendMessagesInNonTextChannel]: 'not-text-channel',
  [Code.CannotExecuteActionOnThisChannelType]: 'not-text-channel',
  [Code.CannotSendAMessageInAForumChannel]: 'not-text-channel',
  [Code.InvalidActionOnArchivedThread]: 'thread-archived',
  [Code.ThreadLocked]: 'thread-locked',
};

/** The message, or the interaction that it answers, is gone or will never be taken. Any other error may pass. */
const FINAL: unknown[] = [
  Code.UnknownMessage,
  Code.UnknownWebhook,
  Code.UnknownInteraction,
  Code.InvalidWebhookToken,
  Code.InteractionHasAlreadyBeenAcknowledged,
  Code.CannotEditMessageAuthoredByAnotherUser,
  Code.CannotSendAnEmptyMessage,
  Code.InvalidFormBodyOrContentType,
  Code.RequestEntityTooLarge,
  Code.FileUploadedExceedsMaximumSize,
  Code.InvalidFileUploaded,
  Code.AccessToFileUploadsHasBeenLimitedForThisGuild,
  Code.MessageWasBlockedByAutomaticModeration,
  Code.MessageBlockedByHarmfulLinksFilter,
  Code.CannotSendMessagesToThisUser,
  Code.CannotSendMessagesToThisUserDueToHavingNoMutualGuilds,
  Code.InvalidRecipients,
  Code.UnknownUser,
];

/** Limits that Discord may report without a 429. */
const BUSY: unknown[] = [20022, 20028, 20029, 30046, 40004, 40006, 40062, 40333, 130000];

export const TOKEN_REST_MS = 60_000;

/** Error 20026 is missing from Discord's docs. Other bots report it for direct messages once they are taken for spam. */
const DIRECT_MESSAGES_BLOCKED: unknown[] = [Code.OpeningDirectMessagesTooFast, 20026];
/** Those errors name no time to wait, and Discord publishes none. */
export const DIRECT_MESSAGES_REST_MS = 10 * 60_000;

/** What a failed request means for the post or reply that it carried. */
export function outcomeOf(error: unknown): PostOutcome {
  if (error instanceof RateLimitError) return { kind: 'retry', afterMs: Math.max(error.retryAfter, error.timeToReset) };
  // A 5xx is treated like a network error, because it can come after the post has landed.
  if (!(error instanceof DiscordAPIError)) return afterNetworkError(error);
  const pause = PAUSES[error.code];
  if (pause) return { kind: 'refused', pause };
  if (FINAL.includes(error.code)) return { kind: 'gone' };
  if (DIRECT_MESSAGES_BLOCKED.includes(error.code)) return { kind: 'retry', afterMs: DIRECT_MESSAGES_REST_MS };
  if (error.status === 401) return { kind: 'retry', afterMs: TOKEN_REST_MS };
  return { kind: 'retry', mayBeItsContent: error.status === 400 && !BUSY.includes(error.code) };
}

/** How long Discord asked the bot to wait before it tries again, or 0. */
export function askedWaitOf(error: unknown): number {
  const outcome = outcomeOf(error);
  return (outcome.kind === 'retry' && outcome.afterMs) || 0;
}

export const isUnknownChannel = (error: unknown): boolean =>
  error instanceof DiscordAPIError && error.code === Code.UnknownChannel;

/** Whether the interaction was answered by an earlier try whose answer was lost, or by another process. */
export const isAlreadyAnswered = (error: unknown): boolean =>
  error instanceof DiscordAPIError && error.code === Code.InteractionHasAlreadyBeenAcknowledged;
