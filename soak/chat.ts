// Discord and Slack, as the soak's players and mishaps meet them.
import type { Place } from '../src/rules/channel.ts';
import type { Env } from '../test/support/child.ts';
import type { PlatformName, Shard } from './plan.ts';
import type { Reply } from './replies.ts';

export interface Command {
  name: string;
  options?: Record<string, string>;
  isDeliveredTwice?: boolean;
}

interface Answer {
  callId: string;
  /** Each is read as if the command were a guess. */
  replies: Reply[];
  /** The whole of the reply, as JSON. */
  raw: string;
}

/** Resolves once `hasCome` holds, or no process is left that could make it so. */
type AwaitLate = (hasCome: () => boolean) => Promise<void>;

export interface Chat {
  name: PlatformName;
  env: Env;
  addPlace(shard: Shard): Place;
  addPerson(): string;
  /** Whether a process is connected that would get a command from a place that was added for this shard. */
  isListening(shard: Shard): boolean;
  send(place: Place, person: string, command: Command, awaitLate: AwaitLate): Promise<Answer>;
  /** The next post gets no answer, whether or not it `arrives`. `onLost` runs while its sender is still waiting. */
  loseNextPost(arrives: boolean, onLost: () => unknown): void;
  clearFaults(): void;
  /** The ids of each message's buttons, oldest message first. */
  postsIn(channel: string): string[][];
  inboxOf(person: string): string;
  stop(): Promise<void>;
}
