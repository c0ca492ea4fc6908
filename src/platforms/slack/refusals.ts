import { WebAPIHTTPError, WebAPIRateLimitedError } from '@slack/web-api';
import { afterNetworkError, type Sent } from '../../chat/platform.ts';
import { refusalOf } from './api.ts';

export const NOT_INSTALLED: Sent = { kind: 'refused', remedy: 'Ask an admin to install Wordtrail again.' };

const refused = (remedy: string): Sent => ({ kind: 'refused', remedy });

const REVOKED = /^(account_inactive|token_revoked)$/;

const OUTCOMES: [refusal: RegExp, Sent][] = [
  [
    /^(not_in_channel|channel_not_found)$/,
    refused('Type /invite @Wordtrail in this channel. (A direct message cannot have daily posts.)'),
  ],
  [/^(is_archived|is_inactive)$/, refused('Unarchive this channel.')],
  [
    /^(restricted_action|ekm_access_denied|no_permission)/,
    refused('Ask an admin to let Wordtrail post in this channel.'),
  ],
  [REVOKED, NOT_INSTALLED],
  [/^(missing_scope|team_access_not_granted)$/, NOT_INSTALLED],
  // Slack says that part of such a call may have succeeded.
  [/^(internal_error|fatal_error)$/, { kind: 'unknown' }],
  [/^(rate_?limited|service_unavailable|request_timeout|org_login_required|team_added_to_org)$/, { kind: 'retry' }],
  // The operator's to mend, so no host is asked to.
  [/^(invalid_auth|token_expired)$/, { kind: 'retry', afterMs: 60_000 }],
];

export const isRevoked = (error: unknown): boolean => REVOKED.test(refusalOf(error) ?? '');

/** What a failed call means for the post that it carried. */
export function outcomeOf(error: unknown): Sent {
  if (error instanceof WebAPIRateLimitedError) return { kind: 'retry', afterMs: error.retryAfter * 1000 };
  if (error instanceof WebAPIHTTPError) return { kind: 'retry' };
  const refusal = refusalOf(error);
  if (!refusal) return afterNetworkError(error);
  return OUTCOMES.find(([pattern]) => pattern.test(refusal))?.[1] ?? { kind: 'gone' };
}
