import {
  type APIInteraction,
  InteractionResponseType as Callback,
  InteractionType,
  MessageFlags,
  type REST,
  Routes,
} from 'discord.js';
import { type Card, card, picturesOf, text } from '../../chat/card.ts';
import type { Listener, Messages, Reply } from '../../chat/platform.ts';
import { withRetries } from '../../chat/retry.ts';
import { isAlreadyAnswered, outcomeOf } from './refusals.ts';
import { attachmentsOf, drawAll, renderCard, renderForm, type Upload } from './render.ts';

/** The waits add up to 2.3 seconds, within the three that Discord allows for a first response. */
const FIRST_BACKOFF = { retries: 5, minTimeout: 100, factor: 2, maxTimeout: 800 };
const LATE_BACKOFF = { retries: 5, minTimeout: 500, factor: 2, maxTimeout: 8000 };

export const isOnPrivateMessage = ({ message }: APIInteraction): boolean =>
  Boolean((message?.flags ?? 0) & MessageFlags.Ephemeral);

const saying = (sentence: string) => renderCard(card(text(sentence)));

export function repliesTo(rest: REST, interaction: APIInteraction, { fault }: Listener) {
  const { id, application_id: application, token } = interaction;
  const flags = MessageFlags.Ephemeral;
  const late = { backoff: LATE_BACKOFF, outcomeOf, report: (error: unknown) => fault('reply', error) };
  let isDeferred = false;

  /** Discord takes only one first response, so even a public one is safe to repeat. */
  async function respond(type: Callback, data: object): Promise<void> {
    const request = () => rest.post(Routes.interactionCallback(id, token), { auth: false, body: { type, data } });
    await withRetries({ ...late, backoff: FIRST_BACKOFF }, request).catch((error) => {
      if (!isAlreadyAnswered(error)) throw error;
    });
  }

  async function fillIn(body: object, files?: Upload[]): Promise<void> {
    await withRetries(late, () => rest.patch(Routes.webhookMessage(application, token), { auth: false, body, files }));
  }

  /** If the pictures fail, the text is sent alone, since it is complete without them. */
  async function fillInWithPictures(body: object, shown: Card): Promise<void> {
    try {
      const files = await drawAll(shown);
      await fillIn({ ...body, attachments: attachmentsOf(files) }, files);
    } catch (error) {
      fault('picture', error);
      await fillIn(body);
    }
  }

  /** Posts a public reply, and returns the sentence that tells the caller whether it arrived. */
  async function followUp(body: object, say: Messages): Promise<string> {
    try {
      const request = () => rest.post(Routes.webhook(application, token), { auth: false, body });
      await withRetries({ ...late, isPublic: true }, request);
      return say.postedToChannel;
    } catch (error) {
      fault('reply', error);
      return outcomeOf(error).kind === 'unknown' ? say.postUnconfirmed : say.refusals.tryAgain;
    }
  }

  async function reply(answer: Reply, say: Messages): Promise<void> {
    if ('form' in answer) {
      // One form cannot answer another, which happens only when the first was sent blank.
      return interaction.type === InteractionType.ModalSubmit
        ? reply({ refusal: say.forms.blank }, say)
        : respond(Callback.Modal, renderForm(answer.form));
    }
    const body = 'card' in answer ? renderCard(answer.card) : saying(answer.refusal);
    const to = 'to' in answer ? answer.to : undefined;
    if (isDeferred && to === 'channel') {
      // The acknowledgement was private, and a follow-up would take its place if it were still waiting to be filled in.
      await fillIn(saying(say.forms.wait));
      return fillIn(saying(await followUp(body, say)));
    }
    if (isDeferred && 'card' in answer && picturesOf(answer.card).length > 0)
      return fillInWithPictures(body, answer.card);
    if (isDeferred) return fillIn(body);
    if (to === 'you' && isOnPrivateMessage(interaction)) return respond(Callback.UpdateMessage, body);
    return respond(Callback.ChannelMessageWithSource, to === 'channel' ? body : { ...body, flags });
  }

  return {
    reply,
    defer() {
      isDeferred = true;
      return respond(Callback.DeferredChannelMessageWithSource, { flags });
    },
    suggest: (choices: object[]) => respond(Callback.ApplicationCommandAutocompleteResult, { choices }),
  };
}
