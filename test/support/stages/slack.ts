import { commands } from '../../../commands/index.ts';
import { createService } from '../../../src/app/service.ts';
import { slackConfig } from '../../../src/app/settings.ts';
import type { Listener } from '../../../src/chat/platform.ts';
import { TIMINGS } from '../../../src/platforms/slack/timings.ts';
import type { Ephemeral, Message } from '../slack/conversations.ts';
import type { Ack } from '../slack/delivery.ts';
import type { Block } from '../slack/limits.ts';
import { SlackStandIn } from '../slack/stand-in.ts';
import {
  type Answer,
  fail,
  momentAt,
  type Post,
  personOf,
  type Room,
  type Stage,
  timeAt,
  typedOptions,
} from './stage.ts';

const SHORTCUTS = ['guess', 'puzzle', 'leaderboard'];

/**
 * Passes everything on to the listener, and keeps a promise for each call, by its id. That resolves once the call is
 * over and its caller's name is stored, or has failed to be. The adapter looks a newcomer's name up after it has
 * answered, and a test, unlike a person, could get its next command in first.
 */
function watching(listener: Listener, handled: Map<unknown, Promise<unknown>>): Listener {
  const lookUps = new Map<string, { ended: Promise<void>; end(): void }>();
  function lookUpOf(user: string) {
    let end = () => {};
    const lookUp = lookUps.get(user) ?? { ended: new Promise<void>((resolve) => (end = resolve)), end };
    lookUps.set(user, lookUp);
    return lookUp;
  }
  return {
    ...listener,
    call(call) {
      const answered = listener.call(call);
      handled.set(call.id, Promise.all([answered, lookUpOf(call.person.id).ended]));
      return answered;
    },
    async event(event) {
      await listener.event(event);
      if (event.kind === 'named') lookUpOf(event.person.id).end();
    },
    fault(stage, error) {
      listener.fault(stage, error);
      // It does not say whose name it was.
      if (stage === 'name') for (const { end } of lookUps.values()) end();
    },
  };
}

function blockText(block: Block): string[] {
  if (block.type === 'input') return [block.label.text];
  if (block.type !== 'rich_text') return [];
  return block.elements.map(({ elements }) =>
    elements
      .map((span) => {
        if (span.type === 'date') return (span.format === '{time_secs}' ? momentAt : timeAt)(span.timestamp);
        if (span.type === 'link') return `[${span.text}](<${span.url}>)`;
        return span.type === 'channel' ? `<#${span.channel_id}>` : 'text' in span ? span.text : '';
      })
      .join('')
      .replaceAll('/wordtrail ', '/'),
  );
}

const buttonsIn = (blocks: Block[] = []) => blocks.flatMap((block) => (block.type === 'actions' ? block.elements : []));
const actionFor = (blocks: Block[] | undefined, label: string) =>
  buttonsIn(blocks).find(({ text }) => text.text === label)?.action_id ?? fail(`no button ${label}`);
const shown = (blocks: Block[] = []) => ({
  text: blocks.flatMap(blockText).join('\n\n'),
  buttons: buttonsIn(blocks).map(({ text }) => text.text),
  link: buttonsIn(blocks).find(({ url }) => url)?.url,
});

interface Who {
  team: string;
  channel: string;
  user: string;
}

export interface SlackStage extends Stage {
  standIn: SlackStandIn;
  /** A channel that Slack already has keeps its messages and flags. */
  room(where?: { team?: string; channel?: string }): Room;
}

/** The bot's own waits, which a test may shorten. */
interface Timings extends Partial<typeof TIMINGS> {
  reconnectMs?: number;
  uploadsMs?: number;
}

export async function slackStage(
  options: ConstructorParameters<typeof SlackStandIn>[0] = {},
  { reconnectMs, uploadsMs, ...timings }: Timings = {},
): Promise<SlackStage> {
  const standIn = await new SlackStandIn(options).start();
  const env = { SLACK_BOT_TOKEN: standIn.botToken, SLACK_APP_TOKEN: standIn.appToken, SLACK_API_URL: standIn.apiUrl };
  const ids = new Map<string, string>();
  /** It stays empty for a bot in another process. */
  const handled = new Map<unknown, Promise<unknown>>();

  const picturesIn = (blocks: Block[] = []) =>
    blocks.flatMap((block) =>
      block.type === 'image'
        ? { alt: block.alt_text, bytes: standIn.files.get(block.slack_file?.id ?? '')?.bytes }
        : [],
    );

  const read = (message: Message): Post => ({
    id: message.ts,
    ...shown(message.blocks),
    pictures: picturesIn(message.blocks),
    raw: JSON.stringify([message.text, message.blocks]),
  });

  function inMessage(who: Who, message: Message | Ephemeral): Answer {
    return {
      kind: 'channel' in message ? 'private' : 'public',
      id: message.ts,
      ...shown(message.blocks),
      pictures: picturesIn(message.blocks),
      press: (label) => press(who, message, label),
      submit: () => fail('this is not a form'),
    };
  }

  function inForm(who: Who, problem?: string): Answer {
    const { id, blocks, state } = standIn.viewOf(who.user) ?? fail('the form has closed');
    const { text, buttons, link } = shown(blocks);
    return {
      kind: 'form',
      id,
      text: problem ?? text,
      buttons,
      link,
      pictures: [],
      press: (label) => answerTo(who, () => standIn.viewAction({ user: who.user, actionId: actionFor(blocks, label) })),
      submit(answer) {
        const values = { [Object.keys(state.values)[0] ?? fail('there is no field')]: { answer } };
        return answerTo(who, () => standIn.submitView({ user: who.user, values }));
      },
    };
  }

  const press = (who: Who, message: Message | Ephemeral, label: string) =>
    answerTo(
      who,
      () => standIn.action({ ...who, ts: message.ts, actionId: actionFor(message.blocks, label) }),
      message,
    );

  /** The answer is in the acknowledgement, or in a call that follows it. */
  async function answerTo(who: Who, act: () => Promise<Ack>, pressed?: Message | Ephemeral): Promise<Answer> {
    const since = standIn.calls.length;
    const { ok, error, reply, body, request } = await act();
    if (!ok) fail(`${error}: ${standIn.violations}`);
    const isInAck = reply || body.errors || (body.view && !JSON.stringify(body.view).includes('One moment…'));
    const isAnswer = ({ method, user, result }: SlackStandIn['calls'][number]) =>
      method === 'response_url'
        ? user === who.user
        : 'view' in result && Object(result.view).id === standIn.viewOf(who.user)?.id;
    const later = isInAck ? undefined : await standIn.until(() => standIn.calls.slice(since).find(isAnswer), 40_000);
    await handled.get(request.trigger_id);

    if (reply) return inMessage(who, reply);
    if (body.errors) return inForm(who, Object.values(body.errors).join());
    if (later?.method !== 'response_url') return inForm(who);
    const { args } = later;
    if (pressed && args.replace_original !== false) return inMessage(who, pressed);
    const list = args.response_type === 'in_channel' ? standIn.messages(who.channel) : standIn.ephemerals;
    return inMessage(who, list.findLast((one) => !('channel' in one) || one.user === who.user) ?? fail('no answer'));
  }

  function person(team: string, channel: string, name: string, is_admin = false) {
    const firstId = ids.get(`${team} ${name}`) ?? `U${ids.size + 100}`;
    if (!ids.has(`${team} ${name}`)) standIn.addUser(firstId, { team, is_admin, profile: { display_name: name } });
    ids.set(`${team} ${name}`, firstId);
    const user = standIn.shownId(firstId);
    const who = { team, channel, user };
    return personOf({
      id: user,
      mention: `<@${user}|handle>`,
      run(name, options) {
        const escaped = typedOptions(options).replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
        const text = escaped.replace(/&lt;([@#]\w+\|handle|!subteam\^\w+)&gt;/g, '<$1>');
        const typed = SHORTCUTS.includes(name)
          ? { command: `/${name}`, text }
          : { command: '/wordtrail', text: `${name} ${text}` };
        return answerTo(who, () => standIn.command({ ...who, ...typed }));
      },
      press({ id }, label) {
        const inChannel = standIn.messages(channel).find(({ ts }) => ts === id);
        if (inChannel) return press(who, inChannel, label);
        const dm = standIn.dmWith(user);
        return press(
          { ...who, channel: dm.id },
          dm.messages.find(({ ts }) => ts === id) ?? fail('no such post'),
          label,
        );
      },
      inbox: () => standIn.dmWith(user).messages.map(read),
      closeInbox: () => void Object.assign(standIn.dmWith(user), { member: false }),
    });
  }

  return {
    standIn,
    env,
    room({ team = 'T1', channel = `C${standIn.channels.size + 1}` } = {}) {
      if (!standIn.channels.has(channel)) standIn.addChannel(channel, { team });
      return {
        id: channel,
        space: team,
        mention: `<#${channel}|handle>`,
        person: (name) => person(team, channel, name),
        host: () => person(team, channel, 'Host', true),
        posts: () => standIn.messages(channel).map(read),
      };
    },
    async services(game, monitor, page) {
      const { createSlack } = await import('../../../src/platforms/slack/index.ts');
      const { socketConnection } = await import('../../../src/platforms/slack/socket.ts');
      const config = slackConfig(env) ?? fail('no tokens');
      const adapter = (listener: Listener) =>
        createSlack(
          config.apiUrl,
          socketConnection(config, listener, reconnectMs),
          commands,
          watching(listener, handled),
          { ...TIMINGS, ...timings },
        );
      return [createService(game, monitor, 'slack', adapter, page, { uploadsMs })];
    },
    role: () => '<!subteam^S0614TZR7>',
    takePings: () => standIn.pings.splice(0),
    misdeeds: () => [...standIn.pings, ...standIn.violations],
    disconnected: () => standIn.until(() => standIn.connections === 0, 10_000),
    stop: () => standIn.stop(),
  };
}
