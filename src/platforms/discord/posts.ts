import { createHash } from 'node:crypto';
import {
  type APIChannel,
  type APIMessage,
  type APITextChannel,
  ComponentType,
  type REST,
  Routes,
  SnowflakeUtil,
} from 'discord.js';
import { decodeAction } from '../../chat/action.ts';
import type { Card } from '../../chat/card.ts';
import type { Address, Listener, Platform, PostOutcome, Stamp } from '../../chat/platform.ts';
import type { Gateway } from './gateway.ts';
import { isUnknownChannel, outcomeOf } from './refusals.ts';
import { attachmentsOf, drawAll, renderCard, type Upload } from './render.ts';

/** Discord remembers a nonce for "a few minutes". */
const NONCE_MS = 90_000;
const PAGE = 100;
const MOST_PAGES = 10;
/** How far our clock may be ahead of Discord's. */
const SKEW_MS = 300_000;

type Posts = Pick<Platform, 'post' | 'edit' | 'withdraw' | 'findPost' | 'openDirect'>;

/** The Discord channel that a post goes to. A direct message must never fall back to its game's channel. */
function channelOf({ channel, person, directChannel }: Address): string {
  if (!person) return channel;
  if (!directChannel) throw new Error('A direct message has no channel: call openDirect first');
  return directChannel;
}

export function createPosts(rest: REST, gateway: Gateway, listener: Listener): Posts {
  const { fault } = listener;

  async function attempt<T>(stage: string, to: Address | undefined, request: () => Promise<T>) {
    try {
      return await request();
    } catch (error) {
      fault(stage, error);
      // A direct message's address names its game's channel too, and an unknown direct channel says nothing about that.
      if (to && !to.person && isUnknownChannel(error)) {
        await listener.event({ kind: 'channel-deleted', space: to.space, channel: to.channel });
      }
      return outcomeOf(error);
    }
  }

  const send = (to: Address, card: Card, stamp: Stamp, files: Upload[]) =>
    attempt('post', to, async (): Promise<PostOutcome> => {
      const channel = channelOf(to);
      const once = { nonce: nonceFor(channel, stamp, card), enforce_nonce: true };
      const body = { ...renderCard(card, to.ping), attachments: attachmentsOf(files), ...once };
      const { id } = (await rest.post(Routes.channelMessages(channel), { body, files })) as APIMessage;
      return { kind: 'sent', message: id };
    });

  async function isSilentSince(channel: string, stamp: Stamp): Promise<boolean> {
    const { last_message_id: last } = (await rest.get(Routes.channel(channel))) as APITextChannel;
    return last === null || (last !== undefined && isBefore(last, stamp));
  }

  /** The post's message, or whether history shows for certain that there is none. */
  async function search(channel: string, stamp: Stamp): Promise<APIMessage | 'absent' | 'unreadable'> {
    const query = new URLSearchParams({ limit: String(PAGE) });
    for (let page = 0; page < MOST_PAGES; page++) {
      const messages = (await rest.get(Routes.channelMessages(channel), { query })) as APIMessage[];
      const found = messages.find((message) => message.author.id === gateway.botId() && bears(message, stamp));
      const oldest = messages.at(-1)?.id;
      if (found) return found;
      // Without permission to read it, history is an empty list and not an error.
      if (!oldest) return page > 0 || (await isSilentSince(channel, stamp)) ? 'absent' : 'unreadable';
      if (messages.length < PAGE || isBefore(oldest, stamp)) return 'absent';
      query.set('before', oldest);
    }
    return 'unreadable';
  }

  return {
    async openDirect(person) {
      const opened = await attempt('post', undefined, async () => {
        const { id } = (await rest.post(Routes.userChannels(), { body: { recipient_id: person } })) as APIChannel;
        return { kind: 'opened', channel: id } as const;
      });
      // Opening sends nothing, so it is always safe to repeat.
      return opened.kind === 'unknown' ? { kind: 'retry' } : opened;
    },

    async post(to, card, stamp) {
      const files = await drawAll(card).catch((error) => void fault('picture', error));
      const sent = await send(to, card, stamp, files ?? []);
      const mayBeThePictures = sent.kind === 'retry' ? sent.mayBeItsContent : ['refused', 'gone'].includes(sent.kind);
      return files?.length && mayBeThePictures ? send(to, card, stamp, []) : sent;
    },

    edit: (channelKey, message, card) =>
      attempt('edit', channelKey, async (): Promise<PostOutcome> => {
        await rest.patch(Routes.channelMessage(channelOf(channelKey), message), { body: renderCard(card) });
        return { kind: 'sent', message };
      }),

    async withdraw(channelKey, message) {
      await attempt('withdraw', channelKey, () => rest.delete(Routes.channelMessage(channelOf(channelKey), message)));
    },

    async findPost(to, stamp, now) {
      const found = await attempt('history', to, () => search(channelOf(to), stamp));
      if (typeof found === 'object' && 'id' in found) return { kind: 'sent', message: found.id };
      if (found === 'absent' || now - stamp.since < NONCE_MS) return { kind: 'absent' };
      if (found === 'unreadable' || found.kind === 'gone') return { kind: 'unknown' };
      // A read is always safe to repeat.
      return found.kind === 'unknown' ? { kind: 'retry' } : found;
    },
  };
}

/**
 * A nonce belongs to the bot and not to the channel, and has 25 characters at most.
 * The board is part of it because a new database numbers its puzzles from 1 again.
 */
function nonceFor(channel: string, { puzzle, puzzleId, post }: Stamp, card: Card): string {
  const rows = card.flatMap((block) => (block.kind === 'board' ? block.rows : []));
  return createHash('sha256')
    .update(`${channel} ${puzzle ?? puzzleId} ${post} ${rows}`)
    .digest('base64url')
    .slice(0, 25);
}

const isBefore = (message: string, { since }: Stamp) => SnowflakeUtil.timestampFrom(message) < since - SKEW_MS;

/** Whether the message is this post. After a restore, an earlier post may have the same numbers and another board. */
function bears({ components = [] }: APIMessage, stamp: Stamp): boolean {
  const buttons = components.flatMap((row) => (row.type === ComponentType.ActionRow ? row.components : []));
  return buttons.some((button) => {
    if (!('custom_id' in button)) return false;
    // Buttons from before version 2 have no mark of their board.
    const { post, puzzle, puzzleId, board = stamp.board } = decodeAction(button.custom_id);
    return post === stamp.post && puzzle === stamp.puzzle && puzzleId === stamp.puzzleId && board === stamp.board;
  });
}
