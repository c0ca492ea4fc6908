/** Becomes `{ ok: false, error }` with HTTP 200, which is how Slack refuses a call. */
export class Refusal extends Error {
  readonly reply: { ok: false; error: string };

  constructor(error: string, fields: object = {}) {
    super(error);
    this.reply = { ok: false, error, ...fields };
  }
}

/** The refusal of a body that broke a limit, which is always the bot's own bug. */
export class Violation extends Refusal {
  constructor(error: string, detail: string) {
    super(error, explained(detail));
    this.message = `${error}: ${detail}`;
  }
}

export function refuse(error: string, fields?: object): never {
  throw new Refusal(error, fields);
}

export function explained(detail: string) {
  return { errors: [detail], response_metadata: { messages: [`[ERROR] ${detail}`] } };
}
