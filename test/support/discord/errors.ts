// Discord's docs do not pair codes with HTTP statuses; the statuses here are assumed.
const ERRORS = {
  unauthorized: [401, 0, '401: Unauthorized'],
  noRoute: [404, 0, '404: Not Found'],
  unknownChannel: [404, 10003, 'Unknown Channel'],
  unknownMember: [404, 10007, 'Unknown Member'],
  unknownMessage: [404, 10008, 'Unknown Message'],
  unknownWebhook: [404, 10015, 'Unknown Webhook'],
  unknownInteraction: [404, 10062, 'Unknown interaction'],
  alreadyAcknowledged: [400, 40060, 'Interaction has already been acknowledged.'],
  missingAccess: [403, 50001, 'Missing Access'],
  emptyMessage: [400, 50006, 'Cannot send an empty message'],
  noDirectMessages: [403, 50007, 'Cannot send messages to this user'],
  missingPermissions: [403, 50013, 'Missing Permissions'],
  expiredToken: [401, 50027, 'Invalid Webhook Token'],
  invalidBody: [400, 50035, 'Invalid Form Body'],
  entryPointRemoved: [400, 50240, "You cannot remove this app's Entry Point command in a bulk update operation."],
  lockedThread: [403, 160005, 'Thread is locked'],
} as const;

export class ApiError extends Error {
  readonly status: number;
  readonly code: number;
  /** Whether the body broke a limit, which is always the bot's own bug. */
  readonly violation: boolean;

  constructor(kind: keyof typeof ERRORS, detail?: string) {
    const [status, code, message] = ERRORS[kind];
    super(detail ? `${message}: ${detail}` : message);
    this.status = status;
    this.code = code;
    this.violation = kind === 'invalidBody' || kind === 'emptyMessage';
  }
}

export function fail(kind: keyof typeof ERRORS, detail?: string): never {
  throw new ApiError(kind, detail);
}
