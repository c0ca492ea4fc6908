import { LRUCache } from 'lru-cache';
import { type Messages, messagesIn } from '../messages/index.ts';
import type { Game } from '../sessions/index.ts';
import type { Services } from './command.ts';
import { dispatch } from './dispatch.ts';
import { recordEvent } from './events.ts';
import type { Call, ChannelKey, Listener } from './platform.ts';

type ListenerDependencies = Omit<Services, 'say' | 'speak'> & Pick<Game, 'roster'>;

/** The way in from one platform. */
export function createListener(deps: ListenerDependencies, platform: string): Listener & { drain(): Promise<void> } {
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
      if (!isDraining || event.kind !== 'named') await track('event', recordEvent(deps, platform, event));
    },
    async call(call) {
      // A second delivery to this process is dropped here. One to another process is stopped by its receipt.
      if (seen.has(call.id)) return;
      seen.set(call.id, true);
      await track('reply', take(call, now(), isDraining));
    },
    /** Refuses new calls, and resolves once the calls in flight have been answered. */
    async drain() {
      isDraining = true;
      await Promise.all(inFlight);
    },
  };
}
