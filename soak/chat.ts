// Discord and Slack, as the soak's players and mishaps meet them.
import type { ChannelKey } from '../src/rules/channel.ts';
import type { Env } from '../test/support/child.ts';
import type { LostAnswer, PlatformName, Shard } from './plan.ts';
import type { Reply } from './replies.ts';

export interface Command {
  name: string;
  options?: Record<string, string>;
  isDeliveredTwice?: boolean;
}

/** Resolves once `hasCome` holds, or no process is left that could make it so. */
type AwaitLate = (hasCome: () => boolean) => Promise<void>;

/** Whoever types, presses or submits. */
export interface Caller {
  channelKey: ChannelKey;
  person: string;
  isHost?: boolean;
  awaitLate: AwaitLate;
}

/** A post or a private reply. */
export interface Message {
  buttonIds: string[];
  press(caller: Caller, buttonId: string): Promise<Answer>;
}

export interface Answer {
  callId: string;
  /** Each is read as if the call were a guess. */
  replies: Reply[];
  /** Of the message or the form. Empty if there was no answer. */
  text: string;
  /** The whole of the reply, as JSON. */
  raw: string;
  message?: Message;
  /** Present if the answer is a form. A person must submit it before opening another. */
  submit?(caller: Caller, typed: string): Promise<Answer>;
}

export interface Chat {
  name: PlatformName;
  env: Env;
  addChannelKey(shard: Shard): ChannelKey;
  addPerson(isHost?: boolean): string;
  /** Whether a process is connected that would get a command from a place that was added for this shard. */
  isListening(shard: Shard): boolean;
  send(caller: Caller, command: Command): Promise<Answer>;
  /** `onLost` runs while the post's sender is still waiting. */
  loseNextPost(how: LostAnswer, onLost: () => unknown): void;
  clearFaults(): void;
  /** Oldest first. */
  postsIn(channel: string): Message[];
  inboxOf(person: string): string;
  stop(): Promise<void>;
}
