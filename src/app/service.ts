import { commands } from '../../commands/index.ts';
import type { Page } from '../chat/command.ts';
import { createListener } from '../chat/listener.ts';
import type { Monitor } from '../chat/monitor.ts';
import type { Listener, Platform } from '../chat/platform.ts';
import { createDelivery, type Delivery } from '../delivery/delivery.ts';
import type { DeliveryDependencies } from '../delivery/dependencies.ts';
import type { Game } from '../sessions/index.ts';

/** The game on one platform: a listener for incoming calls, and a delivery for outgoing posts. */
export interface Service<P extends Platform = Platform> {
  platform: P;
  delivery: Delivery;
  /** Finishes the calls and posts in flight, then disconnects. */
  stop(): Promise<void>;
}

export function createService<P extends Platform>(
  game: Game,
  monitor: Monitor,
  name: string,
  adapter: (listener: Listener) => P,
  page?: Page,
  timings: Pick<DeliveryDependencies, 'uploadsMs'> = {},
): Service<P> {
  const { now, sessions, roster, timetable, policy } = game;
  // The listener needs the platform and its delivery, which can only be created after the listener.
  const lateBound = {
    awaitPost: (channelId: number) => delivery.awaitPost(channelId),
    awaitRound: (puzzleId: number) => delivery.awaitRound(puzzleId),
    awaitDirectMessages: () => delivery.awaitDirectMessages(),
    hasDirectMessages: () => platform.hasDirectMessages,
  };
  const listener = createListener({ sessions, roster, now, monitor, commands, page, policy, ...lateBound }, name);
  const platform: P = adapter(listener);
  const outbox = game.outboxFor(platform);
  const hasPage = page !== undefined;
  const delivery: Delivery = createDelivery({ now, timetable, outbox, platform, monitor, hasPage, ...timings });
  return {
    platform,
    delivery,
    async stop() {
      // A host's command may be waiting for a post, so calls finish first.
      await listener.drain();
      await delivery.stop();
      await platform.stop();
    },
  };
}
