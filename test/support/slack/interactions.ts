// What people do in Slack: the payload that each act sends, and what the app's answer then shows them.
import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { ledger } from '../loopback.ts';
import type { Channel, Conversations, Ephemeral, Message } from './conversations.ts';
import type { Ack, Delivery, Sending } from './delivery.ts';
import { type Block, within } from './limits.ts';
import { Refusal, refuse, Violation } from './refusal.ts';
import { typeInto, type Values, type View, type Views } from './views.ts';
import { APP, HOME_TEAM, type Workspaces } from './workspaces.ts';

const RESPONSE_URL = { uses: 5, ms: 30 * 60_000 };
const DEFAULT_USER = 'U1';

interface InChannel extends Sending {
  /** The channel's own, unless given. */
  team?: string;
  channel?: string;
  user?: string;
  /** For someone not met before, their own workspace: not `team` for a Slack Connect guest. */
  userTeam?: string;
}
export type CommandCall = InChannel & { command: string; text?: string };
export type Press = InChannel & { ts: string; actionId: string };
export type ViewEntry = Sending & { user?: string; viewId?: string; values?: Values };
export type EventCall = Sending & {
  team?: string;
  event: { type: string; [field: string]: unknown };
  eventTime?: number;
  /** Sent with this organisation's id, and no workspace or authorisations. */
  onlyEnterprise?: string;
  /** About the workspace's own install, although its organisation has one too. */
  ofWorkspace?: boolean;
};

interface Origin {
  team: string;
  channel: Channel;
  user: string;
  pressed?: Message | Ephemeral;
}

interface Parts {
  workspaces: Workspaces;
  conversations: Conversations;
  views: Views;
  delivery: Delivery;
  violations: string[];
  url(): string;
}

/** Assumed: payloads hide the name of every private channel. */
const nameOf = (channel: Channel) => (channel.private ? 'privategroup' : `channel-${channel.id.toLowerCase()}`);

export class Interactions {
  readonly #parts: Parts;
  readonly #now: () => number;
  readonly #responseUrls;

  constructor(parts: Parts, options: { now: () => number; record: boolean }) {
    this.#parts = parts;
    this.#now = options.now;
    this.#responseUrls = ledger<{ origin: Origin; at: number; uses: number }>(options.record);
  }

  async command(call: CommandCall): Promise<Ack> {
    const { workspaces, conversations, views, delivery } = this.#parts;
    const { command, text = '' } = call;
    const origin = this.#origin(call);
    const { team, channel, user } = origin;
    const { enterprise, orgWide } = workspaces.organisation(team);
    const request = {
      api_app_id: APP.id,
      team_id: team,
      ...(enterprise && { enterprise_id: enterprise }),
      is_enterprise_install: String(orgWide),
      channel_id: channel.id,
      channel_name: nameOf(channel),
      user_id: user,
      user_name: user.toLowerCase(),
      command,
      text,
      trigger_id: views.newTrigger(team, user),
      response_url: this.#newResponseUrl(origin),
    };
    const ack = await delivery.send('slash_commands', request, call);
    return this.#apply(ack, ({ body }) => {
      // A public answer also shows the command as it was typed.
      if (body.response_type === 'in_channel') conversations.post(channel, { text: `${command} ${text}` }, user);
      if ('text' in body || 'blocks' in body) ack.reply = this.#show(origin, body);
    });
  }

  async press(press: Press): Promise<Ack> {
    const origin = this.#origin(press);
    const { team, channel, user } = origin;
    const pressed = this.#parts.conversations.seenBy(user, channel, press.ts);
    if (!pressed) throw new Error(`${user} sees no message ${press.ts} in ${channel.id}`);
    const { ts: message_ts, thread_ts } = pressed;
    const is_ephemeral = 'channel' in pressed;
    const request = {
      ...this.#interactive('block_actions', team, user),
      channel: { id: channel.id, name: nameOf(channel) },
      container: { type: 'message', channel_id: channel.id, message_ts, thread_ts, is_ephemeral },
      ...(!is_ephemeral && { message: pressed }),
      actions: [this.#action(pressed.blocks, press.actionId)],
      response_url: this.#newResponseUrl({ ...origin, pressed }),
    };
    return this.#parts.delivery.send('interactive', request, press);
  }

  async pressInView(entry: ViewEntry & { actionId: string }): Promise<Ack> {
    const { view, user } = this.#enter(entry);
    const request = {
      ...this.#inView('block_actions', view, user),
      container: { type: 'view', view_id: view.id },
      view,
      actions: [this.#action(view.blocks, entry.actionId)],
    };
    return this.#parts.delivery.send('interactive', request, entry);
  }

  async submit(entry: ViewEntry): Promise<Ack> {
    const { views, delivery } = this.#parts;
    const { view, user } = this.#enter(entry);
    if (!view.submit) throw new Error(`view ${view.id} has no submit button`);
    const request = { ...this.#inView('view_submission', view, user), view, response_urls: [] };
    return this.#apply(await delivery.send('interactive', request, entry), ({ body }) => {
      const action = within(z.enum(['update', 'errors', 'clear']).default('clear'), body.response_action);
      if (action === 'update') views.replace(view, body.view);
      if (action === 'errors') within(z.partialRecord(z.enum(Object.keys(view.state.values)), z.string()), body.errors);
      if (action === 'clear') views.open.delete(view.id);
    });
  }

  event(call: EventCall): Promise<Ack> {
    const { team = HOME_TEAM, event, eventTime = this.#now() } = call;
    const { enterprise = null, ...organisation } = this.#parts.workspaces.organisation(team);
    const orgWide = organisation.orgWide && !call.ofWorkspace;
    const authorization = { enterprise_id: enterprise, team_id: orgWide ? null : team, is_enterprise_install: orgWide };
    const request = {
      type: 'event_callback',
      api_app_id: APP.id,
      ...(call.onlyEnterprise
        ? { enterprise_id: call.onlyEnterprise }
        : {
            team_id: team,
            ...(enterprise && { enterprise_id: enterprise }),
            authorizations: [{ ...authorization, user_id: APP.botUserId, is_bot: true }],
          }),
      event,
      event_id: `Ev${randomUUID()}`,
      event_time: Math.floor(eventTime / 1000),
    };
    return this.#parts.delivery.send('events_api', request, call);
  }

  originOf(responseId: string): Origin | undefined {
    return this.#responseUrls.get(responseId)?.origin;
  }

  /** Assumed: the two refusals' names, and that a pressed message is overwritten unless `replace_original` is false. */
  respond(responseId: string, body: Record<string, unknown>): void {
    const { conversations } = this.#parts;
    const url = this.#responseUrls.get(responseId);
    if (!url || this.#now() - url.at > RESPONSE_URL.ms) refuse('expired_url');
    if (++url.uses > RESPONSE_URL.uses) refuse('used_url');
    const { team, channel, pressed } = url.origin;
    if (pressed && String(body.delete_original) === 'true') conversations.remove(channel, pressed.ts);
    else if (pressed && String(body.replace_original) !== 'false') {
      const { text, blocks } = conversations.accept(team, body);
      Object.assign(pressed, { text, blocks });
    } else this.#show(url.origin, body);
  }

  /** People can use the app in a channel that it knows nothing of. */
  #origin({ team, channel: id = 'C1', user = DEFAULT_USER, userTeam }: InChannel): Origin {
    const { conversations, workspaces } = this.#parts;
    const channel = conversations.channels.get(id) ?? conversations.add(id, { team: team ?? HOME_TEAM, member: false });
    workspaces.meet(user, team ?? channel.team, userTeam);
    return { team: team ?? channel.team, channel, user };
  }

  #enter({ user = DEFAULT_USER, viewId, values = {} }: ViewEntry): { view: View; user: string } {
    const view = this.#parts.views.of(user);
    if (!view || (viewId && viewId !== view.id)) throw new Error(`${user} has no open view ${viewId ?? ''}`);
    typeInto(view, values);
    return { view, user };
  }

  /** `team` is the person's own, which for a guest is not where the app is installed. Assumed: so is `enterprise`. */
  #inView(type: string, view: View, user: string) {
    const common = this.#interactive(type, view.app_installed_team_id, user);
    const { team, enterprise, is_enterprise_install } = this.#interactive(type, common.user.team_id, user);
    return { ...common, team, enterprise, is_enterprise_install };
  }

  #interactive(type: string, team: string, user: string) {
    const { workspaces, views } = this.#parts;
    const { enterprise, orgWide } = workspaces.organisation(team);
    return {
      type,
      api_app_id: APP.id,
      team: orgWide ? null : { id: team, enterprise_id: enterprise },
      enterprise: enterprise ? { id: enterprise } : null,
      is_enterprise_install: orgWide,
      user: { id: user, username: user.toLowerCase(), name: user.toLowerCase(), team_id: workspaces.meet(user, team) },
      trigger_id: views.newTrigger(team, user),
    };
  }

  #action(blocks: Block[] | undefined, actionId: string) {
    for (const [i, block] of (blocks ?? []).entries()) {
      const buttons = block.type === 'actions' ? block.elements : block.type === 'section' ? [block.accessory] : [];
      const button = buttons.find((candidate) => candidate?.action_id === actionId);
      if (button)
        return { ...button, block_id: block.block_id ?? `b${i}`, action_ts: this.#parts.conversations.newTs() };
    }
    throw new Error(`no button ${actionId} to press`);
  }

  #newResponseUrl(origin: Origin): string {
    const id = randomUUID();
    this.#responseUrls.set(id, { origin, at: this.#now(), uses: 0 });
    return `${this.#parts.url()}/respond/${id}`;
  }

  #show({ team, channel, user }: Origin, body: Record<string, unknown>): Message | Ephemeral {
    const { conversations } = this.#parts;
    const content = conversations.accept(team, body);
    return body.response_type === 'in_channel'
      ? conversations.post(channel, content)
      : conversations.whisper(channel, user, content);
  }

  /** The app never learns that an acknowledgement was refused: only its record says so. */
  #apply(ack: Ack, effect: (ack: Ack) => void): Ack {
    try {
      if (ack.ok) effect(ack);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error instanceof Violation) this.#parts.violations.push(`ack: ${error.message}`);
      Object.assign(ack, { ok: false, error: error.reply.error });
    }
    return ack;
  }
}
