import type { App, BlockButtonAction, Context, ViewSubmitAction } from '@slack/bolt';
import { decodeAction, fillAction, splitCommand } from '../../chat/action.ts';
import { within } from '../../chat/deadline.ts';
import type { Call, Listener, Profile } from '../../chat/platform.ts';
import type { ClientFor } from './api.ts';
import { createPeople } from './people.ts';
import { FORM } from './render.ts';
import { commandReplies, formPressReplies, formReplies, type Origin, pressReplies, type Replies } from './replies.ts';

/** With dispatch's own deadline, this stays within Slack's three seconds. */
const INSTALLATION_MS = 400;

const ENTITIES: Record<string, string> = { '&amp;': '&', '&lt;': '<', '&gt;': '>' };
const unescapeText = (text: string) => text.replace(/&(amp|lt|gt);/g, (entity) => ENTITIES[entity] ?? entity);

/** Where the app is installed. The payload's own team can be a guest's. */
export const spaceOf = ({ isEnterpriseInstall, enterpriseId, teamId }: Context): string =>
  (isEnterpriseInstall ? enterpriseId : teamId) ?? '';

interface Act extends Pick<Call, 'action' | 'typed' | 'message' | 'inForm'> {
  user: string;
  channel: string;
  trigger: string;
  replies(origin: Origin): Replies;
}

/** Turns commands, presses and forms into calls. */
export function listenForCalls(
  app: App,
  clientFor: ClientFor,
  isShortcut: (name: string) => boolean,
  listener: Listener,
) {
  const people = createPeople(clientFor, listener);

  async function call(context: Context, { user, channel, trigger, replies, ...asked }: Act): Promise<void> {
    const space = spaceOf(context);
    const answers = replies({ channel, trigger, client: () => clientFor(space), listener });
    // If the database cannot say, dispatch will meet the same fault and answer for it.
    const isInstalled = await within(INSTALLATION_MS, clientFor(space)).then(Boolean, (error) => {
      listener.fault('installation', error);
      return true;
    });
    if (!isInstalled) return answers.reply({ refusal: listener.say.slack.notInstalled });

    let profile: Promise<Profile> | undefined;
    const answered = listener.call({
      id: trigger,
      platform: 'slack',
      place: { platform: 'slack', space, channel },
      person: { id: user, name: people.knownName(space, user) },
      profile: () => (profile ??= people.profile(space, user)),
      ...asked,
      ...answers,
    });
    await Promise.all([answered, people.learnName(space, user, answered)]);
  }

  // Any name that is not a shortcut is the main command, so a self-hoster can rename that in the manifest.
  app.command(/.*/, ({ command: { command, text, user_id, channel_id, trigger_id }, ack, respond, context }) =>
    call(context, {
      ...splitCommand(`${isShortcut(command.slice(1)) ? command : ''} ${unescapeText(text)}`),
      user: user_id,
      channel: channel_id,
      trigger: trigger_id,
      replies: (origin) => commandReplies(origin, ack, respond),
    }),
  );

  app.action<BlockButtonAction>(/.*/, async ({ action, body, ack, respond, context }) => {
    await ack();
    const { view, container } = body;
    await call(context, {
      action: decodeAction(action.action_id),
      user: body.user.id,
      channel: view?.private_metadata.split(' ')[0] ?? container.channel_id,
      trigger: body.trigger_id,
      inForm: view !== undefined,
      message: container.is_ephemeral ? undefined : container.message_ts,
      replies: (origin) =>
        view ? formPressReplies(origin, view.id) : pressReplies(origin, respond, container.is_ephemeral),
    });
  });

  app.view<ViewSubmitAction>(FORM, ({ view, body, ack, context }) => {
    const [channel = '', action = ''] = view.private_metadata.split(' ');
    const [fieldId = '', field] = Object.entries(view.state.values)[0] ?? [];
    return call(context, {
      action: fillAction(decodeAction(action), field?.answer?.value ?? ''),
      user: body.user.id,
      channel,
      trigger: body.trigger_id,
      inForm: true,
      replies: (origin) => formReplies(origin, ack, { viewId: view.id, fieldId }),
    });
  });
}
