import { LRUCache } from 'lru-cache';
import { missedChanges, noteArrival, noteRemoval } from '../game/removal.ts';
import { rename } from '../game/seats.ts';
import type { Deps } from './command.ts';
import { dispatch, TRY_AGAIN } from './dispatch.ts';
import type { Listener, PlatformEvent } from './platform.ts';

export interface DrainableListener extends Listener {
  /** Turns new calls away, and resolves once those in flight have been answered. */
  drain(): Promise<void>;
}

/** The way in from one platform. */
export function createListener(deps: Deps, platform: string): DrainableListener {
  const seen = new LRUCache<string, true>({ max: 2000 });
  const inFlight = new Set<Promise<void>>();
  let isDraining = false;

  const fault = (stage: string, error: unknown) => deps.monitor.failed(platform, stage, error);

  function track(stage: string, work: Promise<void>): Promise<void> {
    const tracked = work.catch((error) => fault(stage, error)).finally(() => inFlight.delete(tracked));
    inFlight.add(tracked);
    return tracked;
  }

  return {
    fault,
    async event(event) {
      // A name can arrive after the database has closed, and is looked up again by the next process.
      if (!isDraining || event.kind !== 'named') await track('event', note(deps, platform, event));
    },
    async call(call) {
      // A second delivery would spend a second hint or post a second time.
      if (seen.has(call.id)) return;
      seen.set(call.id, true);
      await track('reply', isDraining ? call.reply(TRY_AGAIN) : dispatch(deps, call));
    },
    async drain() {
      isDraining = true;
      await Promise.all(inFlight);
    },
  };
}

async function note(deps: Deps, platform: string, event: PlatformEvent): Promise<void> {
  const { game, monitor } = deps;
  switch (event.kind) {
    case 'added':
      return noteArrival(game, { platform, space: event.space });
    case 'removed': {
      const isNews = await noteRemoval(game, { platform, space: event.space }, event.at ?? game.now());
      return isNews ? monitor.removed(platform, event.space) : undefined;
    }
    case 'roll-call':
      for (const change of await missedChanges(game, platform, event.isIn)) await note(deps, platform, change);
      return;
    case 'named':
      return rename(game, { platform, space: event.space }, event.person);
  }
}
