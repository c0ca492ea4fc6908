import {
  type APIInteraction,
  ApplicationCommandType,
  InteractionResponseType as Callback,
  ComponentType,
  Constants,
  InteractionType,
  MessageFlags,
  PermissionFlagsBits,
  PermissionsBitField,
  type REST,
  Routes,
} from 'discord.js';
import { type Action, decodeAction, fillAction } from '../../chat/action.ts';
import { card, text } from '../../chat/card.ts';
import type { Command } from '../../chat/command.ts';
import type { Call, Listener, Messages, Place, Reply } from '../../chat/platform.ts';
import { suggestions } from './commands.ts';
import { renderCard, renderForm } from './render.ts';

/** Answers one interaction. `rest` needs no token: an interaction brings its own. */
export async function receive(rest: REST, commands: Command[], listener: Listener, interaction: APIInteraction) {
  if (interaction.type === InteractionType.ApplicationCommandAutocomplete) {
    const choices = suggestions(commands, interaction);
    return respond(rest, interaction, Callback.ApplicationCommandAutocompleteResult, { choices });
  }
  const action = actionOf(interaction);
  const user = interaction.member?.user ?? interaction.user;
  if (!action || !user) return;
  const isHostsCommand = commands.some(({ name, hosts }) => hosts && name === action.command);
  const isOnPost = interaction.type === InteractionType.MessageComponent && !isOnPrivateMessage(interaction);
  return listener.call({
    id: interaction.id,
    platform: 'discord',
    place: placeOf(interaction),
    person: { id: user.id, name: interaction.member?.nick ?? user.global_name ?? user.username },
    action,
    message: isOnPost ? interaction.message.id : undefined,
    // Discord shows a hosts' command only to hosts and their delegates, whom a second check would shut out.
    profile: async () => ({ role: managesChannel(interaction) || (isHostsCommand && !isOnPost) ? 'admin' : 'player' }),
    ...replies(rest, interaction, listener.say),
  });
}

function actionOf({ type, data }: APIInteraction): Action | undefined {
  if (type === InteractionType.MessageComponent) return decodeAction(data.custom_id);
  if (type === InteractionType.ModalSubmit) {
    const field = data.components.find((part) => part.type === ComponentType.Label)?.component;
    return fillAction(decodeAction(data.custom_id), field?.type === ComponentType.TextInput ? field.value : '');
  }
  if (type !== InteractionType.ApplicationCommand || data.type !== ApplicationCommandType.ChatInput) return undefined;
  const options = data.options?.map((option) => [option.name, 'value' in option ? String(option.value) : '']);
  return { command: data.name, options: Object.fromEntries(options ?? []) };
}

/** A thread plays its parent's puzzle. */
function placeOf({ guild_id, channel }: APIInteraction): Place | undefined {
  if (!guild_id || !channel) return undefined;
  const isThread = Constants.ThreadChannelTypes.some((type) => type === channel.type);
  const parent = isThread && 'parent_id' in channel && channel.parent_id;
  return { platform: 'discord', space: guild_id, channel: parent || channel.id };
}

const managesChannel = ({ member }: APIInteraction) =>
  new PermissionsBitField(BigInt(member?.permissions ?? 0)).has(PermissionFlagsBits.ManageChannels);

const isOnPrivateMessage = ({ message }: APIInteraction) => Boolean((message?.flags ?? 0) & MessageFlags.Ephemeral);

async function respond(rest: REST, { id, token }: APIInteraction, type: Callback, data: object): Promise<void> {
  await rest.post(Routes.interactionCallback(id, token), { auth: false, body: { type, data } });
}

function replies(rest: REST, interaction: APIInteraction, say: Messages): Pick<Call, 'defer' | 'reply'> {
  const flags = MessageFlags.Ephemeral;
  const { application_id: application, token } = interaction;
  const fillIn = (body: object) => rest.patch(Routes.webhookMessage(application, token), { auth: false, body });
  let isDeferred = false;

  async function reply(answer: Reply): Promise<void> {
    if ('form' in answer) {
      // One form cannot answer another, which happens only when the first was sent blank.
      return interaction.type === InteractionType.ModalSubmit
        ? reply({ refusal: say.forms.blank })
        : respond(rest, interaction, Callback.Modal, renderForm(answer.form));
    }
    const body = renderCard('card' in answer ? answer.card : card(text(answer.refusal)));
    const to = 'to' in answer ? answer.to : undefined;
    if (isDeferred && to === 'channel') {
      // The acknowledgement was private, and a follow-up would take its place if it were still waiting to be filled in.
      await fillIn(renderCard(card(text(say.forms.wait))));
      await rest.post(Routes.webhook(application, token), { auth: false, body });
      await fillIn(renderCard(card(text(say.postedToChannel))));
    } else if (isDeferred) {
      await fillIn(body);
    } else if (to === 'you' && isOnPrivateMessage(interaction)) {
      await respond(rest, interaction, Callback.UpdateMessage, body);
    } else {
      await respond(rest, interaction, Callback.ChannelMessageWithSource, to === 'channel' ? body : { ...body, flags });
    }
  }

  return {
    reply,
    defer() {
      isDeferred = true;
      return respond(rest, interaction, Callback.DeferredChannelMessageWithSource, { flags });
    },
  };
}
