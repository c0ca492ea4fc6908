import { setTimeout as sleep } from 'node:timers/promises';
import type { ChannelKey } from '../src/rules/channel.ts';
import { SEAT } from '../test/support/seed.ts';
import { playerId } from './drivers.ts';
import { MID_MORNING, type Rig } from './rig.ts';

export const IN_FLIGHT = 32;

/** The nth player is in the nth channel, going round. */
export const seatsIn = (channelKeys: ChannelKey[], players: number) =>
  Array.from({ length: players }, (_, nth) => ({
    channelKey: channelKeys[nth % channelKeys.length] as ChannelKey,
    id: playerId(nth),
  }));

/** Channels with SEAT open. */
export async function openChannels(rig: Rig, count: number): Promise<ChannelKey[]> {
  const channelKeys = Array.from({ length: count }, rig.addChannelKey);
  await rig.seedChannels(rig.url, () => MID_MORNING, channelKeys);
  return channelKeys;
}

/**
 * Returns a function that makes the next guess, and resolves with how long the answer took. Channels take turns, and in
 * each one player after another finds every target, so every guess is a new find and needs a commit.
 */
export function createCrowd(rig: Pick<Rig, 'send'>, channelKeys: ChannelKey[]): () => Promise<number> {
  let sent = 0;
  return async () => {
    const [index, turn] = [sent % channelKeys.length, Math.floor(sent++ / channelKeys.length)];
    const [channelKey, words] = [channelKeys[index], SEAT.targets[turn % SEAT.targets.length]];
    if (!channelKey || !words) throw new Error('There is nowhere to guess');
    const player = playerId(Math.floor(turn / SEAT.targets.length) * channelKeys.length + index);
    const { ms, text } = await rig.send(channelKey, player, 'guess', { words });
    if (!/^(✅|🗝)/u.test(text)) throw new Error(`${words} did not score: ${text}`);
    return ms;
  };
}

/** A crowd in one new channel. Each guess in flight is another player's. */
export async function crowdInOneChannel(rig: Rig): Promise<() => Promise<number>> {
  const [channelKey] = await openChannels(rig, 1);
  return createCrowd(rig, Array(IN_FLIGHT).fill(channelKey));
}

/** Makes that many guesses, as fast as they are answered. Returns how many were made a second. */
export async function flood(guess: () => Promise<number>, count: number, inFlight = IN_FLIGHT): Promise<number> {
  const start = performance.now();
  let left = count;
  const keepGuessing = async () => {
    while (left-- > 0) await guess();
  };
  await Promise.all(Array.from({ length: inFlight }, keepGuessing));
  return (1000 * count) / (performance.now() - start);
}

/** Makes calls at a steady rate, whether or not the earlier ones have been answered. Returns how long each took. */
export function atRate(call: () => Promise<number>, perSecond: number, seconds: number): Promise<number[]> {
  const times = Array.from({ length: perSecond * seconds }, (_, index) => (1000 * index) / perSecond);
  return Promise.all(times.map((ms) => sleep(ms).then(call)));
}
