import { LRUCache } from 'lru-cache';
import { type Messages, messagesIn } from '../messages/index.ts';
import type { Game } from '../sessions/index.ts';
import type { Services } from './command.ts';
import { dispatch } from './dispatch.ts';
import type { Call, ChannelKey, Listener, PlatformEvent } from './platform.ts';

export interface DrainableListener extends Listener {
  /** Turns new calls away, and resolves once those in flight have been answered. */
  drain(): Promise<void>;
}

type ListenerDependencies = Omit<Services, 'say' | 'speak'> & Pick<Game, 'roster'>;

/** The way in from one platform. */
export function createListener(deps: ListenerDependencies, platform: string): DrainableListener {
  const { roster, ...shared } = deps;
  const { now, sessions, monitor } = shared;
  /** By person. A call is answered in this until its channel is known, so that refusing a flood costs no query. */
  const lastSpoken = new LRUCache<string, Messages>({ max: 2000 });
  const seen = new LRUCache<string, true>({ max: 2000 });
  const inFlight = new Set<Promise<void>>();
  let isDraining = false;

  const fault = (stage: string, error: unknown) => monitor.failed(platform, stage, error);

  function track(stage: string, work: Promise<void>): Promise<void> {
    const tracked = work.catch((error) => fault(stage, error)).finally(() => inFlight.delete(tracked));
    inFlight.add(tracked);
    return tracked;
  }

  const messagesAt = async (channelKey?: ChannelKey) => messagesIn(await sessions.languageAt(channelKey));

  async function take(call: Call, at: number, isTurnedAway: boolean): Promise<void> {
    const services: Services = {
      ...shared,
      say: lastSpoken.get(call.person.id) ?? (await messagesAt()),
      async speak(language) {
        services.say = await messagesIn(language);
        lastSpoken.set(call.person.id, services.say);
        return services.say;
      },
    };
    const { say } = services;
    return isTurnedAway ? call.reply({ refusal: say.refusals.tryAgain }, say) : dispatch(services, call, at);
  }

  return {
    messagesAt,
    fault,
    homeOf: roster.homeOf,
    async event(event) {
      // A name can arrive after the database has closed, and is looked up again by the next process.
      if (!isDraining || event.kind !== 'named') await track('event', note(deps, platform, event));
    },
    async call(call) {
      // A second delivery to this process is dropped here. One to another process is stopped by its receipt.
      if (seen.has(call.id)) return;
      seen.set(call.id, true);
      await track('reply', take(call, now(), isDraining));
    },
    async drain() {
      isDraining = true;
      await Promise.all(inFlight);
    },
  };
}

async function note(deps: ListenerDependencies, platform: string, event: PlatformEvent): Promise<void> {
  const { roster, now, monitor } = deps;
  if ('organisation' in event && event.organisation) {
    await roster.noteOrganisation({ platform, space: event.space }, event.organisation);
  }
  switch (event.kind) {
    case 'added':
      return roster.noteArrival({ platform, space: event.space });
    case 'removed': {
      const isNews = await roster.noteRemoval({ platform, space: event.space }, event.at ?? now());
      return isNews ? monitor.removed(platform, event.space) : undefined;
    }
    case 'revoked':
      return note(deps, platform, {
        kind: 'removed',
        space: await roster.installerOf({ platform, space: event.space }),
      });
    case 'commands-only':
      return roster.noteCommandsOnly({ platform, space: event.space });
    case 'channel-deleted':
      return roster.noteDeletedChannel({ platform, space: event.space, channel: event.channel });
    case 'channel-roll-call':
      for (const channel of await roster.channelsOf({ platform, space: event.space })) {
        if (await event.isDeleted(channel)) await roster.noteDeletedChannel({ platform, space: event.space, channel });
      }
      return;
    case 'channel-id-changed':
      return roster.changeChannelId({ platform, space: event.space, channel: event.from }, event.to);
    case 'person-ids-changed':
      return roster.followPersonIds({ platform, space: event.space }, event.exchange);
    case 'workspaces-listed':
      for (const space of await roster.noteWorkspaces(
        { platform, space: event.space },
        event.workspaces,
        event.revoked,
      )) {
        monitor.removed(platform, space);
      }
      return;
    case 'roll-call':
      for (const change of await roster.unheardChanges(platform, event.isIn)) await note(deps, platform, change);
      return;
    case 'named':
      return roster.rename({ platform, space: event.space }, event.person);
  }
}
