import type { Ack } from '../test/support/slack/delivery.ts';
import type { Block } from '../test/support/slack/limits.ts';
import { SlackStandIn } from '../test/support/slack/stand-in.ts';
import { typedOptions } from '../test/support/stages/stage.ts';
import type { Chat } from './chat.ts';
import { type Reply, readMessage, SILENCE } from './replies.ts';

/** The bot puts a reply off only after two seconds. Nothing follows an acknowledgement that comes sooner. */
const TOO_SOON_TO_DEFER_MS = 1500;

const buttonIds = (blocks: Block[] = []) =>
  blocks.flatMap((block) => (block.type === 'actions' ? block.elements.flatMap((one) => one.action_id ?? []) : []));

/** Undefined if the reply may yet follow. */
function replyIn({ ok, error, body, ms = 0 }: Ack): Reply | undefined {
  if (!ok) return error === 'not_connected' ? SILENCE : undefined;
  if (body.text) return readMessage(String(body.text));
  return ms < TOO_SOON_TO_DEFER_MS ? { kind: 'empty' } : undefined;
}

/** It keeps the machine's time, so that no leap of the game's clock cuts a late reply off. */
export async function startSlack(): Promise<Chat> {
  const standIn = await new SlackStandIn().start();
  let people = 0;
  return {
    name: 'slack',
    env: { SLACK_BOT_TOKEN: standIn.botToken, SLACK_APP_TOKEN: standIn.appToken, SLACK_API_URL: standIn.apiUrl },
    addPlace(shard) {
      const { id, team } = standIn.addChannel(`C${shard}`);
      return { platform: 'slack', space: team, channel: id };
    },
    addPerson: () => `U${++people}`,
    isListening: () => standIn.connections > 0,

    async send({ channel }, user, { name, options, isDeliveredTwice }, awaitLate) {
      const since = standIn.calls.length;
      const text = `${name} ${typedOptions(options)}`;
      const first = standIn.command({ channel, user, command: '/wordtrail', text });
      // At once, and connections are served in turn, so the two processes race.
      const again = isDeliveredTwice ? standIn.acks.slice(-1).map((ack) => standIn.redeliver(ack)) : [];
      const acks = await Promise.all([first, ...again]);
      const prompt = acks.flatMap((ack) => replyIn(ack) ?? []);

      // A late reply does not name its call, so a person makes no other until it has come, or cannot.
      const late = () => standIn.calls.slice(since).filter((one) => one.method === 'response_url' && one.user === user);
      await awaitLate(() => prompt.length + late().length >= acks.length);
      const lateBodies = late().map(({ args }) => args);
      const heard = [...prompt, ...lateBodies.map((body) => readMessage(String(body.text)))];
      return {
        callId: String((await first).request.trigger_id),
        replies: [...heard, ...acks.slice(heard.length).map(() => SILENCE)],
        raw: JSON.stringify([...acks.map(({ body }) => body), ...lateBodies]),
      };
    },

    loseNextPost: (applied, after) => standIn.inject('chat.postMessage', { drop: true, applied, after }),
    clearFaults: () => standIn.clearFaults(),
    postsIn: (channel) => standIn.messages(channel).map(({ blocks }) => buttonIds(blocks)),
    inboxOf: (person) => standIn.dmWith(person).id,
    stop: () => standIn.stop(),
  };
}
