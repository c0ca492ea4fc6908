import type { App, BlockButtonAction, ViewSubmitAction } from '@slack/bolt';
import { channelMentionOf, decodeAction, fillAction, mentionOf, splitCommand } from '../../chat/action.ts';
import type { Command } from '../../chat/command.ts';
import { isSettledWithin } from '../../chat/deadline.ts';
import type { Call, ChannelKey, Profile } from '../../chat/platform.ts';
import type { SlackDeps } from './api.ts';
import { createPeople } from './people.ts';
import { FORM_ID, LINK_ID } from './render.ts';
import { commandReplies, formPressReplies, formReplies, type Origin, pressReplies, type Replies } from './replies.ts';
import { clientAt, installationOf, locate, type Site, siteOfForm } from './sites.ts';
import type { UserIds } from './user-ids.ts';

const ENTITIES: Record<string, string> = { '&amp;': '&', '&lt;': '<', '&gt;': '>' };
/** Restores what was typed. Slack escapes &, < and >, and wraps text such as `seat.test` as a link. */
const unescapeText = (text: string) =>
  text.replace(/<https?:[^|>]*\|([^>]*)>/g, '$1').replace(/&(amp|lt|gt);/g, (entity) => ENTITIES[entity] ?? entity);

/** Slack sends a placeholder for a private channel or a direct message, and a list of handles for a group message. */
const realChannelName = (name?: string) =>
  /^(privategroup$|directmessage$|mpdm-)/.test(name ?? '') ? undefined : name;

interface Interaction extends Pick<Call, 'action' | 'channelName' | 'typed' | 'message' | 'inForm'> {
  user: string;
  trigger: string;
  replies(origin: Origin): Replies;
}

/** Turns commands, presses and forms into calls. */
export function listenForCalls(app: App, deps: SlackDeps, userIds: UserIds, commands: Command[]) {
  const { clientFor, listener, timings } = deps;
  const people = createPeople(deps);

  /** Also updates stored user ids, since a call may be the first sign that a workspace has joined an organisation. */
  async function locateWithCurrentIds(site: Site, user: string): Promise<ChannelKey> {
    const channelKey = await locate(deps, site, user);
    if (site.organisation)
      await userIds.updateOnce([channelKey.space, site.workspace ?? channelKey.space], site.organisation);
    return channelKey;
  }

  /** Returns true if the lookup fails or is slow: dispatch will hit the same database fault and tell the caller. */
  async function isInstalled(client: Promise<unknown>): Promise<boolean> {
    try {
      if (await isSettledWithin(timings.installationMs, client)) return Boolean(await client);
      throw new Error(`No answer within ${timings.installationMs} ms`);
    } catch (error) {
      listener.fault('installation', error);
      return true;
    }
  }

  async function handle(site: Site, { user, trigger, replies, ...request }: Interaction): Promise<void> {
    const client = () => clientAt(clientFor, site);
    const { finish, ...responder } = replies({ site, trigger, client, listener, timings });
    if (!(await isInstalled(client()))) {
      const say = await listener.messagesAt();
      return responder.reply({ refusal: say.slack.notInstalled }, say);
    }

    let profile: Promise<Profile> | undefined;
    let channelKey: Promise<ChannelKey> | undefined;
    const locateOnce = () => (channelKey ??= locateWithCurrentIds(site, user));
    const profileOnce = () => (profile ??= people.profile(site, user));
    const handled = listener.call({
      id: trigger,
      platform: 'slack',
      locate: locateOnce,
      person: { id: user, name: people.knownName(site, user) },
      profile: profileOnce,
      directory: people.directory(site, profileOnce),
      ...request,
      ...responder,
    });
    await Promise.all([handled.then(finish), people.learnName(site, user, () => handled.then(locateOnce))]);
  }

  /** Any command that is not a shortcut counts as `/wordtrail`, so a self-hoster can rename it in the manifest. */
  function readCommand(command: string, text: string) {
    if (!commands.some(({ name, shortcut }) => shortcut && name === command.slice(1))) return splitCommand(text);
    const pasted = splitCommand(text);
    const isPastedWhole = /^\W*\//.test(text) && `/${pasted.action.command}` === command;
    return isPastedWhole ? pasted : splitCommand(`${command} ${text}`);
  }

  app.command(/.*/, ({ command, ack, respond, context }) => {
    const site = { ...installationOf(context), workspace: command.team_id, channel: command.channel_id };
    return handle(site, {
      ...readCommand(command.command, unescapeText(command.text)),
      channelName: realChannelName(command.channel_name),
      user: command.user_id,
      trigger: command.trigger_id,
      replies: (origin) => commandReplies(origin, ack, respond),
    });
  });

  app.action<BlockButtonAction>(/.*/, async ({ action, body, ack, respond, context }) => {
    await ack();
    if (action.action_id === LINK_ID) return;
    const { view, container } = body;
    const callersWorkspace = context.isEnterpriseInstall ? body.user.team_id : undefined;
    const onMessage = { ...installationOf(context), channel: container.channel_id, callersWorkspace };
    await handle(view ? siteOfForm(view, context) : onMessage, {
      action: decodeAction(action.action_id),
      channelName: realChannelName(body.channel?.name),
      user: body.user.id,
      trigger: body.trigger_id,
      inForm: view !== undefined,
      message: container.is_ephemeral ? undefined : container.message_ts,
      replies: (origin) =>
        view ? formPressReplies(origin, view.id) : pressReplies(origin, respond, container.is_ephemeral),
    });
  });

  app.view<ViewSubmitAction>(FORM_ID, ({ view, body, ack, context }) => {
    const [, action = ''] = view.private_metadata.split(' ');
    const [fieldId = '', field] = Object.entries(view.state.values)[0] ?? [];
    const { value, selected_user: person, selected_conversation: channel } = field?.answer ?? {};
    const picked = person ? mentionOf(person) : channel && channelMentionOf(channel);
    return handle(siteOfForm(view, context), {
      action: fillAction(decodeAction(action), picked ?? value ?? ''),
      user: body.user.id,
      trigger: body.trigger_id,
      inForm: true,
      replies: (origin) => formReplies(origin, ack, { viewId: view.id, fieldId }),
    });
  });
}
