import { setTimeout as sleep } from 'node:timers/promises';
import type { FilesCompleteUploadExternalResponse, WebClient } from '@slack/web-api';
import { type Card, type Picture, picturesOf } from '../../chat/card.ts';
import type { Listener, Platform, PostOutcome } from '../../chat/platform.ts';
import { type ClientFor, refusalOf, type SlackDeps } from './api.ts';
import { emitIfRevoked, NOT_INSTALLED, outcomeOf } from './refusals.ts';
import { NO_PREVIEWS, renderCard } from './render.ts';

/** Refusals that a picture may cause. From `chat.update`, `posting_to_channel_denied` means files are not allowed. */
const PICTURE_REFUSED = /^(invalid_blocks|posting_to_channel_denied)$|file/;

type Write = (client: WebClient, card: Card) => Promise<{ ts?: string }>;

export function createPosts(deps: SlackDeps): Pick<Platform, 'upload' | 'post' | 'edit' | 'withdraw'> {
  const { clientFor, listener, timings } = deps;

  async function tryWrite(stage: 'post' | 'edit', space: string, card: Card, write: Write): Promise<PostOutcome> {
    // An edit only shows pictures that the post already had, so their scan is over and waiting cannot help.
    const waitsMs = stage === 'post' ? timings.postScanWaitsMs : [];
    let client: WebClient | undefined;
    try {
      client = await clientFor(space);
      return client ? await writeWithPictures(client, card, write, waitsMs) : NOT_INSTALLED;
    } catch (error) {
      listener.fault(stage, error);
      await emitIfRevoked(deps, space, client, error);
      return client ? outcomeOf(error) : { kind: 'retry' };
    }
  }

  return {
    upload: ({ space }, picture) => uploadPicture(() => clientFor(space), picture, listener),
    post: ({ space, channel, person, ping }, card) =>
      tryWrite('post', space, card, (client, shown) =>
        client.chat.postMessage({ channel: person ?? channel, ...renderCard(shown, ping), ...NO_PREVIEWS }),
      ),
    edit: ({ space, channel }, ts, card) =>
      tryWrite('edit', space, card, (client, shown) => client.chat.update({ channel, ts, ...renderCard(shown) })),
    withdraw: ({ space, channel }, ts) =>
      clientFor(space)
        .then(async (client) => void (await client?.chat.delete({ channel, ts })))
        .catch((error) => listener.fault('withdraw', error)),
  };
}

/** Returns the file's id, or undefined if the upload failed. */
export async function uploadPicture(client: () => ReturnType<ClientFor>, picture: Picture, listener: Listener) {
  const { name, alt, draw } = picture;
  try {
    const result = await (await client())?.filesUploadV2({ file: await draw(), filename: name, alt_text: alt });
    const [upload]: FilesCompleteUploadExternalResponse[] = result?.files ?? [];
    return upload?.files?.[0]?.id;
  } catch (error) {
    listener.fault('picture', error);
    return undefined;
  }
}

/**
 * Retries while Slack scans the pictures, and then falls back to the text, which has the grid too.
 * Slack posts nothing when it refuses a request, so these retries cannot post twice.
 */
async function writeWithPictures(client: WebClient, card: Card, write: Write, waits: number[]): Promise<PostOutcome> {
  const hasPictures = picturesOf(card).some(({ uploaded }) => uploaded);
  try {
    const { ts } = await write(client, card);
    return ts ? { kind: 'sent', message: ts, withoutPictures: !hasPictures } : { kind: 'unknown' };
  } catch (error) {
    const refusal = refusalOf(error) ?? '';
    if (!hasPictures || !PICTURE_REFUSED.test(refusal)) throw error;
    const [wait, ...later] = refusal === 'invalid_blocks' ? waits : [];
    if (wait) await sleep(wait);
    return writeWithPictures(client, wait ? card : card.filter(({ kind }) => kind !== 'picture'), write, later);
  }
}
