import { setTimeout as sleep } from 'node:timers/promises';
import type { RespondArguments, RespondFn, ViewResponseAction } from '@slack/bolt';
import pRetry, { type RetryContext } from 'p-retry';
import { type Card, card, picturesOf, text, withUploads } from '../../chat/card.ts';
import { asButton } from '../../chat/forms.ts';
import type { Call, Messages, Reply } from '../../chat/platform.ts';
import { withRetries } from '../../chat/retry.ts';
import type { ClientFor, SlackDeps } from './api.ts';
import { uploadPicture } from './posts.ts';
import { outcomeOf } from './refusals.ts';
import { NO_PREVIEWS, renderCard, renderForm, renderModal } from './render.ts';
import { encodeSite, type Site } from './sites.ts';

// Slack needs a different way of replying to a command, a message's button, a form's button and a submitted form.

export interface Replies extends Pick<Call, 'defer' | 'reply'> {
  /** Runs when the call is over, whether or not it got a reply. */
  finish?(): Promise<void>;
}

export interface Origin extends Pick<SlackDeps, 'listener' | 'timings'> {
  site: Site;
  trigger: string;
  client(): ReturnType<ClientFor>;
}

type ReplyContext = Origin & { say: Messages };

type FormReply = Extract<Reply, { form: unknown }>;
type MessageReply = Exclude<Reply, FormReply>;

/** Allows four tries. A `response_url` has five uses, and the last may be needed to say what went wrong. */
const BACKOFF = { retries: 3, minTimeout: 250, factor: 4, maxTimeout: 4000 };
/** Allows three tries with the pictures, which leaves two uses for the text alone. */
const PICTURE_RETRIES = 2;

const cardOf = (reply: MessageReply) => ('card' in reply ? reply.card : card(text(reply.refusal)));
const isPublic = (reply: Reply) => 'to' in reply && reply.to === 'channel';

const viewOf = ({ site, trigger, say }: ReplyContext, reply: Reply) =>
  'form' in reply
    ? renderForm(say, reply.form, encodeSite(site), trigger)
    : renderModal(say, cardOf(reply), encodeSite(site));

function send({ listener }: Origin, reply: Reply, request: () => Promise<unknown>) {
  const reportFault = (error: unknown) => listener.fault('reply', error);
  return withRetries({ backoff: BACKOFF, outcomeOf, isPublic: isPublic(reply), reportFault }, request);
}

/** Replies through the `response_url`. Slack may overwrite the pressed message unless `replace_original` is false. */
async function deliver(origin: ReplyContext, respond: RespondFn, reply: Reply, mayReplace: boolean): Promise<void> {
  if ('form' in reply) return openForm(origin, respond, reply);
  if ('card' in reply && (await showPictures(origin, respond, reply.card))) return;
  const message: RespondArguments = {
    ...renderCard(cardOf(reply)),
    response_type: isPublic(reply) ? 'in_channel' : 'ephemeral',
    replace_original: mayReplace && 'to' in reply && reply.to === 'you',
  };
  await send(origin, reply, () => respond(message)).catch((error) => {
    if (!isPublic(reply)) throw error;
    return deliver(origin, respond, { refusal: reportNotPosted(origin, error) }, false);
  });
}

/** Sends a private card with its pictures. Returns false if it has none or they fail, so the text is sent alone. */
async function showPictures({ client, listener, timings }: Origin, respond: RespondFn, blocks: Card): Promise<boolean> {
  const uploads: Record<string, string> = {};
  for (const picture of picturesOf(blocks)) {
    const file = await uploadPicture(client, picture, listener);
    if (file) uploads[picture.name] = file;
  }
  if (Object.keys(uploads).length === 0) return false;
  const shown = renderCard(withUploads(blocks, uploads));
  const request = () => respond({ ...shown, response_type: 'ephemeral', replace_original: false }).then(() => true);
  const onFailedAttempt = ({ error }: RetryContext) => listener.fault('picture', error);
  await sleep(timings.replyScanMs);
  return pRetry(request, { ...timings.replyScanBackoff, retries: PICTURE_RETRIES, onFailedAttempt }).catch(() => false);
}

/** Slack's trigger for opening a form works once, within three seconds. After a failure, a button offers a new try. */
async function openForm(origin: ReplyContext, respond: RespondFn, reply: FormReply): Promise<void> {
  const { say, listener } = origin;
  try {
    await (await origin.client())?.views.open({ trigger_id: origin.trigger, view: viewOf(origin, reply) });
  } catch (error) {
    listener.fault('reply', error);
    await deliver(origin, respond, asButton(say, reply.form, say.forms.notOpened), false);
  }
}

function reportNotPosted({ say, listener: { fault } }: ReplyContext, error: unknown): string {
  fault('reply', error);
  const { kind } = outcomeOf(error);
  if (kind === 'refused') return say.slack.notPosted;
  return kind === 'unknown' ? say.postUnconfirmed : say.refusals.tryAgain;
}

/** Only a private reply goes in the acknowledgement. With a public reply there, Slack would show the typed command. */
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
    // A redelivered command gets no reply, but Slack shows an error unless it is acknowledged.
    finish: () => acknowledge(),
  } satisfies Replies;
}

/** There is nothing to defer: a press is acknowledged on arrival, since its acknowledgement cannot carry a reply. */
export const pressReplies = (origin: Origin, respond: RespondFn, isOnPrivateMessage: boolean): Replies => ({
  defer: async () => {},
  reply: (reply, say) => deliver({ ...origin, say }, respond, reply, isOnPrivateMessage),
});

/** A form has no `response_url`, so a public reply uses `chat.postMessage` and needs the bot to be in the channel. */
export const formPressReplies = (origin: Origin, viewId: string): Replies => ({
  defer: async () => {},
  async reply(reply, say) {
    const context = { ...origin, say };
    const shown = 'card' in reply && isPublic(reply) ? { refusal: await postFromForm(context, reply) } : reply;
    const update = { view_id: viewId, view: viewOf(context, shown) };
    await send(origin, shown, async () => (await origin.client())?.views.update(update));
  },
});

/** Posts a public reply, and returns the sentence that tells the caller whether it arrived. */
function postFromForm(origin: ReplyContext, reply: MessageReply): Promise<string> {
  const message = { channel: origin.site.channel, ...renderCard(cardOf(reply)), ...NO_PREVIEWS };
  return send(origin, reply, async () => (await origin.client())?.chat.postMessage(message)).then(
    () => origin.say.postedToChannel,
    (error) => reportNotPosted(origin, error),
  );
}

/** Replies to a submitted form by updating it. The form stays open, so the player can type the next word at once. */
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
