import { setTimeout as sleep } from 'node:timers/promises';
import type { RespondArguments, RespondFn, ViewResponseAction } from '@slack/bolt';
import type { WebClient } from '@slack/web-api';
import pRetry from 'p-retry';
import { type Card, card, picturesOf, text, withUploads } from '../../chat/card.ts';
import { asButton } from '../../chat/forms.ts';
import type { Call, Listener, Messages, Reply } from '../../chat/platform.ts';
import { withRetries } from '../../chat/retry.ts';
import { uploadPicture } from './posts.ts';
import { outcomeOf } from './refusals.ts';
import { NO_PREVIEWS, renderCard, renderForm, renderSheet } from './render.ts';
import { keptInForm, type Site } from './sites.ts';

// Slack has a different way to answer each thing that a person can do.

export interface Replies extends Pick<Call, 'defer' | 'reply'> {
  /** Once the call is over, whether or not it was answered. */
  finish?(): Promise<void>;
}

export interface Origin {
  site: Site;
  trigger: string;
  client(): Promise<WebClient | undefined>;
  listener: Listener;
}

/** With the language of the reply in hand. */
type Answering = Origin & { say: Messages };

type Shown = Exclude<Reply, { form: unknown }>;

/** Four tries, since a `response_url` takes five and one may be needed to say what went wrong. */
const BACKOFF = { retries: 3, minTimeout: 250, factor: 4, maxTimeout: 4000 };

/** Slack scans an upload before a message may show it. */
const SCAN_MS = 1000;
/** Three tries with the pictures, which leaves two for the text alone. */
const SCAN_BACKOFF = { retries: 2, minTimeout: 3000, factor: 3, maxTimeout: 8000 };

const cardOf = (reply: Shown) => ('card' in reply ? reply.card : card(text(reply.refusal)));
const isPublic = (reply: Reply) => 'to' in reply && reply.to === 'channel';

const viewOf = ({ site, trigger, say }: Answering, reply: Reply) =>
  'form' in reply
    ? renderForm(say, reply.form, keptInForm(site), trigger)
    : renderSheet(say, cardOf(reply), keptInForm(site));

const send = ({ listener }: Origin, reply: Reply, request: () => Promise<unknown>) =>
  withRetries(
    { backoff: BACKOFF, outcomeOf, isPublic: isPublic(reply), report: (error) => listener.fault('reply', error) },
    request,
  );

/** Unless `replace_original` is false, Slack may overwrite the message whose button was pressed. */
async function deliver(origin: Answering, respond: RespondFn, reply: Reply, mayReplace: boolean): Promise<void> {
  if ('form' in reply) return openForm(origin, respond, reply);
  if ('card' in reply && (await showPictures(origin, respond, reply.card))) return;
  const message: RespondArguments = {
    ...renderCard(cardOf(reply)),
    response_type: isPublic(reply) ? 'in_channel' : 'ephemeral',
    replace_original: mayReplace && 'to' in reply && reply.to === 'you',
  };
  await send(origin, reply, () => respond(message)).catch((error) => {
    if (!isPublic(reply)) throw error;
    return deliver(origin, respond, { refusal: whyNotPosted(origin, error) }, false);
  });
}

/** Says whether it showed a private card with its pictures. The text is complete without them. */
async function showPictures(
  { client, listener: { fault } }: Origin,
  respond: RespondFn,
  blocks: Card,
): Promise<boolean> {
  const uploads: Record<string, string> = {};
  for (const picture of picturesOf(blocks)) {
    const file = await uploadPicture(client, picture, fault);
    if (file) uploads[picture.name] = file;
  }
  if (Object.keys(uploads).length === 0) return false;
  const shown = renderCard(withUploads(blocks, uploads));
  const request = () => respond({ ...shown, response_type: 'ephemeral', replace_original: false }).then(() => true);
  await sleep(SCAN_MS);
  return pRetry(request, { ...SCAN_BACKOFF, onFailedAttempt: ({ error }) => fault('picture', error) }).catch(
    () => false,
  );
}

/** A trigger has one use, within three seconds, so only another press can try again. */
async function openForm(origin: Answering, respond: RespondFn, reply: Exclude<Reply, Shown>): Promise<void> {
  const { say, listener } = origin;
  try {
    await (await origin.client())?.views.open({ trigger_id: origin.trigger, view: viewOf(origin, reply) });
  } catch (error) {
    listener.fault('reply', error);
    await deliver(origin, respond, asButton(say, reply.form, say.forms.notOpened), false);
  }
}

function whyNotPosted({ say, listener: { fault } }: Answering, error: unknown): string {
  fault('reply', error);
  const { kind } = outcomeOf(error);
  if (kind === 'refused') return say.slack.notPosted;
  return kind === 'unknown' ? say.postUnconfirmed : say.refusals.tryAgain;
}

/** A public answer cannot ride on the acknowledgement, which would also show the command as it was typed. */
export function commandReplies(origin: Origin, ack: (body?: RespondArguments) => Promise<void>, respond: RespondFn) {
  let isAcknowledged = false;
  async function acknowledge(body?: RespondArguments): Promise<void> {
    if (isAcknowledged) return;
    isAcknowledged = true;
    await ack(body);
  }
  return {
    defer: () => acknowledge(),
    async reply(reply, say) {
      if (!isAcknowledged && !('form' in reply) && !isPublic(reply)) return acknowledge(renderCard(cardOf(reply)));
      await acknowledge();
      return deliver({ ...origin, say }, respond, reply, false);
    },
    // A second delivery gets no reply, and Slack would show the silence as a failure.
    finish: () => acknowledge(),
  } satisfies Replies;
}

/** A press has been acknowledged already, since that acknowledgement can carry nothing. */
export const pressReplies = (origin: Origin, respond: RespondFn, isOnPrivateMessage: boolean): Replies => ({
  defer: async () => {},
  reply: (reply, say) => deliver({ ...origin, say }, respond, reply, isOnPrivateMessage),
});

/** A form has no `response_url`, so what its buttons post in public needs the bot to be in the channel. */
export const formPressReplies = (origin: Origin, viewId: string): Replies => ({
  defer: async () => {},
  async reply(reply, say) {
    const answering = { ...origin, say };
    const shown = 'card' in reply && isPublic(reply) ? { refusal: await postFromForm(answering, reply) } : reply;
    const update = { view_id: viewId, view: viewOf(answering, shown) };
    await send(origin, shown, async () => (await origin.client())?.views.update(update));
  },
});

/** Returns what to tell the person who pressed. */
function postFromForm(origin: Answering, reply: Shown): Promise<string> {
  const message = { channel: origin.site.channel, ...renderCard(cardOf(reply)), ...NO_PREVIEWS };
  return send(origin, reply, async () => (await origin.client())?.chat.postMessage(message)).then(
    () => origin.say.postedToChannel,
    (error) => whyNotPosted(origin, error),
  );
}

/** The form stays open, so that the next word needs no press at all. */
export function formReplies(
  origin: Origin,
  ack: (body: ViewResponseAction) => Promise<void>,
  form: { viewId: string; fieldId: string },
): Replies {
  const update = (reply: Reply, say: Messages) =>
    ack({ response_action: 'update', view: viewOf({ ...origin, say }, reply) });
  let isDeferred = false;
  return {
    defer(say) {
      isDeferred = true;
      return update({ refusal: say.forms.wait }, say);
    },
    reply(reply, say) {
      if (isDeferred) return formPressReplies(origin, form.viewId).reply(reply, say);
      if ('refusal' in reply) return ack({ response_action: 'errors', errors: { [form.fieldId]: reply.refusal } });
      return update(reply, say);
    },
  };
}
