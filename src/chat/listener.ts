import { LRUCache } from 'lru-cache';
import { type Messages, messagesIn } from '../messages/index.ts';
import type { Game } from '../sessions/index.ts';
import type { Services } from './command.ts';
import { dispatch } from './dispatch.ts';
import { recordEvent } from './events.ts';
import type { Call, ChannelKey, Listener } from './platform.ts';

type ListenerDependencies = Omit<Services, 'say' | 'speak'> & Pick<Game, 'roster'>;

/** Creates the listener to which one platform's adapter hands its calls and events. */
export function createListener(deps: ListenerDependencies, platform: string): Listener & { drain(): Promise<void> } {
  const { roster, ...commonServices } = deps;
  const { now, sessions, monitor } = commonServices;
  /** Each person's last language. A call uses it until its channel is known, so refusing a flood costs no query. */
  const lastMessages = new LRUCache<string, Messages>({ max: 2000 });
  const seenCallIds = new LRUCache<string, true>({ max: 2000 });
  const inFlight = new Set<Promise<void>>();
  let isDraining = false;

  const fault = (stage: string, error: unknown) => monitor.failed(platform, stage, error);

  function track(stage: string, work: Promise<void>): Promise<void> {
    const tracked = work.catch((error) => fault(stage, error)).finally(() => inFlight.delete(tracked));
    inFlight.add(tracked);
    return tracked;
  }

  const messagesAt = async (channelKey?: ChannelKey) => messagesIn(await sessions.languageAt(channelKey));

  async function handleCall(call: Call, at: number, isTurnedAway: boolean): Promise<void> {
    const services: Services = {
      ...commonServices,
      say: lastMessages.get(call.person.id) ?? (await messagesAt()),
      async speak(language) {
        services.say = await messagesIn(language);
        lastMessages.set(call.person.id, services.say);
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
      // A name may arrive after the database has closed. It is dropped, and the next process looks it up again.
      if (!isDraining || event.kind !== 'named') await track('event', recordEvent(deps, platform, event));
    },
    async call(call) {
      // A duplicate sent to this process is dropped here. One sent to another process is stopped by the stored receipt.
      if (seenCallIds.has(call.id)) return;
      seenCallIds.set(call.id, true);
      await track('reply', handleCall(call, now(), isDraining));
    },
    /** Refuses new calls, and resolves once the calls in flight have been answered. */
    async drain() {
      isDraining = true;
      await Promise.all(inFlight);
    },
  };
}
