import type { RespondArguments, RespondFn, ViewResponseAction } from '@slack/bolt';
import type { WebClient } from '@slack/web-api';
import { card, text } from '../../chat/card.ts';
import type { Call, Listener, Reply } from '../../chat/platform.ts';
import { outcomeOf } from './refusals.ts';
import { renderCard, renderForm, renderSheet } from './render.ts';

// Slack has a different way to answer each thing that a person can do.

export type Replies = Pick<Call, 'defer' | 'reply'>;

export interface Origin {
  channel: string;
  trigger: string;
  client(): Promise<WebClient | undefined>;
  listener: Listener;
}

type Shown = Exclude<Reply, { form: unknown }>;

const cardOf = (reply: Shown) => ('card' in reply ? reply.card : card(text(reply.refusal)));
const isPublic = (reply: Reply) => 'to' in reply && reply.to === 'channel';

const viewOf = ({ channel, trigger, listener: { say } }: Origin, reply: Reply) =>
  'form' in reply ? renderForm(say, reply.form, channel, trigger) : renderSheet(say, cardOf(reply), channel);

/** Unless `replace_original` is false, Slack may overwrite the message whose button was pressed. */
async function deliver(origin: Origin, respond: RespondFn, reply: Reply, mayReplace: boolean): Promise<void> {
  if ('form' in reply) {
    await (await origin.client())?.views.open({ trigger_id: origin.trigger, view: viewOf(origin, reply) });
    return;
  }
  await respond({
    ...renderCard(cardOf(reply)),
    response_type: isPublic(reply) ? 'in_channel' : 'ephemeral',
    replace_original: mayReplace && 'to' in reply && reply.to === 'you',
  });
}

/** A public answer cannot ride on the acknowledgement, which would also show the command as it was typed. */
export function commandReplies(origin: Origin, ack: (body?: RespondArguments) => Promise<void>, respond: RespondFn) {
  let isDeferred = false;
  return {
    defer() {
      isDeferred = true;
      return ack();
    },
    async reply(reply) {
      if (!isDeferred && !('form' in reply) && !isPublic(reply)) return ack(renderCard(cardOf(reply)));
      if (!isDeferred) await ack();
      return deliver(origin, respond, reply, false);
    },
  } satisfies Replies;
}

/** A press has been acknowledged already, since that acknowledgement can carry nothing. */
export const pressReplies = (origin: Origin, respond: RespondFn, isOnPrivateMessage: boolean): Replies => ({
  defer: async () => {},
  reply: (reply) => deliver(origin, respond, reply, isOnPrivateMessage),
});

/** A form has no `response_url`, so what its buttons post in public needs the bot to be in the channel. */
export const formPressReplies = (origin: Origin, viewId: string): Replies => ({
  defer: async () => {},
  async reply(reply) {
    const shown = 'card' in reply && isPublic(reply) ? { refusal: await postFromForm(origin, reply) } : reply;
    await (await origin.client())?.views.update({ view_id: viewId, view: viewOf(origin, shown) });
  },
});

/** Returns what to tell the person who pressed. */
async function postFromForm({ client, channel, listener: { say, fault } }: Origin, reply: Shown): Promise<string> {
  try {
    await (await client())?.chat.postMessage({ channel, ...renderCard(cardOf(reply)) });
    return say.postedToChannel;
  } catch (error) {
    fault('reply', error);
    const { kind } = outcomeOf(error);
    if (kind === 'refused') return say.slack.notPosted;
    return kind === 'unknown' ? say.slack.postUnconfirmed : say.refusals.tryAgain;
  }
}

/** The form stays open, so that the next word needs no press at all. */
export function formReplies(
  origin: Origin,
  ack: (body: ViewResponseAction) => Promise<void>,
  form: { viewId: string; fieldId: string },
): Replies {
  const update = (reply: Reply) => ack({ response_action: 'update', view: viewOf(origin, reply) });
  let isDeferred = false;
  return {
    defer() {
      isDeferred = true;
      return update({ refusal: origin.listener.say.forms.wait });
    },
    reply(reply) {
      if (isDeferred) return formPressReplies(origin, form.viewId).reply(reply);
      if ('refusal' in reply) return ack({ response_action: 'errors', errors: { [form.fieldId]: reply.refusal } });
      return update(reply);
    },
  };
}
