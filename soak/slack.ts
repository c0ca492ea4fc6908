import type { Ephemeral, Message as SlackMessage } from '../test/support/slack/conversations.ts';
import type { Ack } from '../test/support/slack/delivery.ts';
import type { Block } from '../test/support/slack/limits.ts';
import { SlackStandIn } from '../test/support/slack/stand-in.ts';
import type { View } from '../test/support/slack/views.ts';
import { typedOptions } from '../test/support/stages/stage.ts';
import type { Answer, Caller, Chat, Command, Message } from './chat.ts';
import { type Reply, readMessage, readRefusal, SILENCE } from './replies.ts';

export interface Slack extends Chat {
  /** The posts whose answers the soak has spoiled. `to` is a channel or a person. */
  unansweredPosts(): { to: string; buttonIds: string[] }[];
}

/** The bot puts a guess off only after two seconds. Nothing follows an acknowledgement of one that comes sooner. */
const TOO_SOON_TO_DEFER_MS = 1500;

const blocksIn = (body: Record<string, unknown>) => body.blocks as Block[] | undefined;

const buttonIdsOf = (blocks: Block[] = []) =>
  blocks.flatMap((block) => (block.type === 'actions' ? block.elements.flatMap((one) => one.action_id ?? []) : []));

const textOf = (blocks: Block[] = []) =>
  blocks
    .flatMap((block) => (block.type === 'rich_text' ? block.elements : []))
    .map(({ elements }) => elements.map((span) => ('text' in span ? span.text : '')).join(''))
    .join('\n');

/** Undefined if the reply may yet follow. */
function replyIn({ ok, error, body, ms = 0 }: Ack, command: Command): Reply | undefined {
  if (!ok) return error === 'not_connected' ? SILENCE : undefined;
  if (body.blocks) return readMessage(textOf(blocksIn(body)));
  return command.name === 'guess' && ms < TOO_SOON_TO_DEFER_MS ? { kind: 'empty' } : undefined;
}

const silenceAfter = ({ request }: Ack): Answer => ({
  callId: String(request.trigger_id),
  replies: [SILENCE],
  text: '',
  raw: '',
});

function showing(ack: Ack, blocks?: Block[]): Answer {
  const text = textOf(blocks);
  return { ...silenceAfter(ack), replies: [readMessage(text)], text, raw: JSON.stringify(blocks) };
}

/** It keeps the machine's time, so that no leap of the game's clock cuts a late reply off. */
export async function startSlack(): Promise<Slack> {
  const standIn = await new SlackStandIn().start();
  let people = 0;

  /** A late reply does not name its call, so a person makes no other until it has come, or cannot. */
  const lateReplies = (since: number, user: string) =>
    standIn.calls.slice(since).filter((call) => call.method === 'response_url' && call.user === user);

  const toPress = (message: SlackMessage | Ephemeral): Message => ({
    get buttonIds() {
      return buttonIdsOf(message.blocks);
    },
    press: (caller, actionId) => press(caller, message, actionId),
  });

  async function send({ channelKey: { channel }, person: user, awaitLate }: Caller, command: Command): Promise<Answer> {
    const since = standIn.calls.length;
    const typed = `${command.name} ${typedOptions(command.options)}`;
    const sending = standIn.command({ channel, user, command: '/wordtrail', text: typed });
    // At once, and connections are served in turn, so the two processes race.
    const again = command.isDeliveredTwice ? standIn.acks.slice(-1).map((ack) => standIn.redeliver(ack)) : [];
    const acks = await Promise.all([sending, ...again]);
    const prompt = acks.flatMap((ack) => replyIn(ack, command) ?? []);

    await awaitLate(() => prompt.length + lateReplies(since, user).length >= acks.length);
    const late = lateReplies(since, user).map(({ args }) => blocksIn(args));
    const heard = [...prompt, ...late.map((blocks) => readMessage(textOf(blocks)))];
    const first = await sending;
    return {
      ...showing(first, first.reply?.blocks ?? late[0] ?? []),
      replies: [...heard, ...acks.slice(heard.length).map(() => SILENCE)],
      message: first.reply && toPress(first.reply),
    };
  }

  async function press(caller: Caller, pressed: SlackMessage | Ephemeral, actionId: string): Promise<Answer> {
    const { channelKey, person: user, awaitLate } = caller;
    const [since, formBefore] = [standIn.calls.length, standIn.viewOf(user)?.id];
    const ack = await standIn.action({ channel: channelKey.channel, user, ts: pressed.ts, actionId });
    const newForm = () => (standIn.viewOf(user)?.id === formBefore ? undefined : standIn.viewOf(user));
    if (ack.error !== 'not_connected') await awaitLate(() => Boolean(newForm() ?? lateReplies(since, user)[0]));

    const [form, [reply]] = [newForm(), lateReplies(since, user)];
    if (form) return { ...showing(ack, form.blocks), submit: (submitter, typed) => submit(submitter, form, typed) };
    if (!reply) return silenceAfter(ack);
    const shown = reply.args.replace_original ? pressed : standIn.ephemerals.findLast((one) => one.user === user);
    return { ...showing(ack, blocksIn(reply.args)), message: shown && toPress(shown) };
  }

  async function submit({ person: user, awaitLate }: Caller, { id, state }: View, answer: string): Promise<Answer> {
    const since = standIn.calls.length;
    const [field = ''] = Object.keys(state.values);
    const ack = await standIn.submitView({ user, viewId: id, values: { [field]: { answer } } });
    if (ack.error === 'not_connected') return silenceAfter(ack);
    if (ack.ok && ack.body.errors) {
      const text = Object.values(ack.body.errors).join();
      return { ...silenceAfter(ack), replies: [readRefusal(text)], text };
    }
    const shown = () => standIn.views.get(id)?.blocks;
    if (ack.ok && !textOf(shown()).includes('One moment…')) return showing(ack, shown());
    const isUpdated = () => standIn.calls.slice(since).some(({ args }) => args.view_id === id);
    await awaitLate(isUpdated);
    return isUpdated() ? showing(ack, shown()) : silenceAfter(ack);
  }

  return {
    name: 'slack',
    env: { SLACK_BOT_TOKEN: standIn.botToken, SLACK_APP_TOKEN: standIn.appToken, SLACK_API_URL: standIn.apiUrl },
    addChannelKey() {
      const { id, team } = standIn.addChannel(`C${standIn.channels.size}`);
      return { platform: 'slack', space: team, channel: id };
    },
    addPerson(isHost = false) {
      const id = `U${++people}`;
      standIn.addUser(id, { is_admin: isHost });
      return id;
    },
    isListening: () => standIn.connections > 0,
    send,
    loseNextPost: ({ arrives: applied, status }, after) =>
      standIn.inject('chat.postMessage', { drop: !status, status, applied, after }),
    unansweredPosts: () =>
      standIn
        .callsTo('chat.postMessage')
        .filter(({ fault }) => fault)
        .map(({ channel = '', args }) => ({ to: channel, buttonIds: buttonIdsOf(blocksIn(args)) })),
    clearFaults: () => standIn.clearFaults(),
    postsIn: (channel) => standIn.messages(channel).map(toPress),
    inboxOf: (person) => standIn.dmWith(person).id,
    stop: () => standIn.stop(),
  };
}
