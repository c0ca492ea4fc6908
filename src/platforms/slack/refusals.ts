import { RespondError } from '@slack/bolt';
import { WebAPIHTTPError, WebAPIRateLimitedError, type WebClient } from '@slack/web-api';
import { outcomeOfNetworkError, type Pause, type PostOutcome } from '../../chat/platform.ts';
import { refusalOf, type SlackDeps } from './api.ts';

const refused = (pause: Pause): PostOutcome => ({ kind: 'refused', pause });

export const NOT_INSTALLED = refused('not-installed');

const REVOKED = /^(account_inactive|token_revoked)$/;

/** These refusals mean that a workspace's or organisation's policy forbids the post. Only an admin can lift it. */
const RESTRICTED = [
  'access_denied',
  'app_access_restricted',
  'ekm_access_denied',
  'enterprise_is_restricted',
  'no_permission',
  'posting_to_channel_denied',
  'posting_to_general_channel_denied',
  'restricted_action\\w*',
  'two_factor_setup_required',
];

/** A refusal that is not listed here may be temporary, so the request is retried. */
const OUTCOMES: [refusal: RegExp, PostOutcome][] = [
  [/^(not_in_channel|channel_not_found)$/, refused('not-invited')],
  [/^(is_archived|is_inactive)$/, refused('archived')],
  [new RegExp(`^(${RESTRICTED.join('|')})$`), refused('restricted')],
  [REVOKED, NOT_INSTALLED],
  [/^(missing_scope|team_access_not_granted)$/, NOT_INSTALLED],
  // The message or form is gone or locked.
  [/^(message_not_found|cant_update_message|edit_window_closed|not_found)$/, { kind: 'gone' }],
  // The person takes no direct messages from the app.
  [/^(messages_tab_disabled|cannot_dm_bot|user_not_found|user_disabled)$/, { kind: 'gone' }],
  // Slack will never accept this content.
  [/^(invalid_blocks|invalid_arguments|msg_too_long|msg_blocks_too_long|no_text|view_too_large)/, { kind: 'gone' }],
  // Slack's docs warn that the request may have partly succeeded.
  [/^(internal_error|fatal_error)$/, { kind: 'unknown' }],
  // Only the operator can fix the token, so the channel is not paused.
  [/^(invalid_auth|token_expired)$/, { kind: 'retry', afterMs: 60_000 }],
];

export const isRevoked = (error: unknown): boolean => REVOKED.test(refusalOf(error) ?? '');

/** Tells the listener if Slack has revoked the client's token, unless a reinstall has replaced that token since. */
export async function emitIfRevoked(deps: SlackDeps, space: string, client: WebClient | undefined, error: unknown) {
  const isStillRevoked = isRevoked(error) && (await deps.clientFor(space))?.token === client?.token;
  if (isStillRevoked) await deps.listener.event({ kind: 'revoked', space });
}

/** What a failed request means for the post or reply that it carried. */
export function outcomeOf(error: unknown): PostOutcome {
  if (error instanceof WebAPIRateLimitedError) return { kind: 'retry', afterMs: error.retryAfter * 1000 };
  // A `response_url` returns 404 or 410 once it has expired or had its five uses.
  if (error instanceof RespondError && [404, 410].includes(error.statusCode)) return { kind: 'gone' };
  if (error instanceof WebAPIHTTPError || error instanceof RespondError) return outcomeOfStatus(error.statusCode);
  const refusal = refusalOf(error);
  if (!refusal) return outcomeOfNetworkError(error);
  return OUTCOMES.find(([pattern]) => pattern.test(refusal))?.[1] ?? { kind: 'retry' };
}

/** Slack may post a message and still answer 500 or 503. After a proxy's 502 or 504, it may have been posted too. */
const outcomeOfStatus = (status: number): PostOutcome => ({ kind: status < 500 ? 'retry' : 'unknown' });
