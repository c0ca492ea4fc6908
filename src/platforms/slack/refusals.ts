import { WebAPIHTTPError, WebAPIRateLimitedError } from '@slack/web-api';
import { afterNetworkError, type Pause, type PostOutcome } from '../../chat/platform.ts';
import { refusalOf } from './api.ts';

const refused = (pause: Pause): PostOutcome => ({ kind: 'refused', pause });

export const NOT_INSTALLED = refused('not-installed');

const REVOKED = /^(account_inactive|token_revoked)$/;

const OUTCOMES: [refusal: RegExp, PostOutcome][] = [
  [/^(not_in_channel|channel_not_found)$/, refused('not-invited')],
  [/^(is_archived|is_inactive)$/, refused('archived')],
  [/^(restricted_action|ekm_access_denied|no_permission)/, refused('restricted')],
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
export function outcomeOf(error: unknown): PostOutcome {
  if (error instanceof WebAPIRateLimitedError) return { kind: 'retry', afterMs: error.retryAfter * 1000 };
  if (error instanceof WebAPIHTTPError) return { kind: 'retry' };
  const refusal = refusalOf(error);
  if (!refusal) return afterNetworkError(error);
  return OUTCOMES.find(([pattern]) => pattern.test(refusal))?.[1] ?? { kind: 'gone' };
}
