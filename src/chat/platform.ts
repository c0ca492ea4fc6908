import type { HttpBindings } from '@hono/node-server';
import type { Hono } from 'hono';
import type { SetupError } from '../config.ts';
import type { Option } from '../input/options.ts';
import { type Messages, messagesIn } from '../messages/index.ts';
import type { ChannelKey, Pause } from '../rules/channel.ts';
import type { PostOutcome } from '../rules/posts.ts';
import type { Game, Membership, Person } from '../sessions/index.ts';
import type { Action } from './action.ts';
import type { Card, Picture } from './card.ts';

export { LANGUAGES, type Language } from '../engine/words/languages.ts';
export type { ChannelKey, Messages, Pause, PostOutcome };
export { messagesIn };

export interface Form {
  title: string;
  label: string;
  /** Shown with the field, since a form covers the screen on a phone. */
  card: Card;
  /** Its one empty option takes the answer. */
  action: Action;
  /** The answer is picked from the platform's people or channels, where it has a picker. */
  picks?: Option['picks'];
}

export type Reply =
  | { to: 'you' | 'channel'; card: Card }
  /** Nothing was done. Private, and it leaves the message or form that it answers as it was. */
  | { refusal: string }
  | { form: Form };

export interface Profile {
  /** An admin hosts everywhere; a member may be one of a channel's own hosts; anyone else only plays. */
  role: 'admin' | 'member' | 'player';
  isBot?: boolean;
  name?: string;
  zone?: string;
}

/** What a platform with pickers knows of the people, channels and roles that a call names. */
export interface Directory {
  /** The server's own settings say who hosts, so a channel has no hosts of its own. */
  choosesHosts: boolean;
  person(id: string): Promise<Profile>;
  /** The channel whose game is played there, and the caller's role in it. Undefined if it is known to be another server's. */
  channel(id: string): Promise<{ id: string; role: Profile['role'] } | undefined>;
  /** A silent role can be written, but notifies nobody. */
  role(id: string): Promise<'mentionable' | 'silent' | 'everyone' | 'unknown' | 'unreadable'>;
}

/** One thing that a person did. */
export interface Call {
  /** The same when the platform delivers it twice. */
  id: string;
  platform: string;
  /** Undefined where there is no game to play. */
  locate(): Promise<ChannelKey | undefined>;
  person: Person;
  action: Action;
  /** Options as one line of text, where the platform does not split them. */
  typed?: string;
  /** The public message whose button was pressed. */
  message?: string;
  /** The answer will be shown in a form that is already open. */
  inForm?: boolean;
  /** The caller may not send messages in this channel. */
  isMuted?: boolean;
  /** The link that adds the bot, in a space that has only its commands. */
  invite?: string;
  /** A terminal has none. Where there is one, a typed handle is not the name that the platform shows. */
  directory?: Directory;
  /** The command that a guess would have been, with a slash before it. */
  lookalike?: string;
  profile(): Promise<Profile>;
  /** Acknowledges now, and promises a reply later. That reply is never a form, unless the call came from one. */
  defer(say: Messages): Promise<void>;
  /** Once, except that a refusal may go before a public answer to a `typed` call. `say` is for what the adapter adds. */
  reply(reply: Reply, say: Messages): Promise<void>;
}

/** Asks the platform for people's current or former ids. */
export type IdExchange = Parameters<Game['roster']['followPersonIds']>[1];

export type PlatformEvent =
  | { kind: 'added'; space: string; organisation?: string }
  | { kind: 'removed'; space: string; organisation?: string; at?: number }
  /** The token that serves this space has been refused, which is the only news of a removal that was missed. */
  | { kind: 'revoked'; space: string }
  | { kind: 'commands-only'; space: string }
  | { kind: 'channel-deleted'; space: string; channel: string }
  /** Finds channels that were deleted while the bot was away. `isDeleted` is asked of each stored channel. */
  | { kind: 'channel-roll-call'; space: string; isDeleted(channel: string): Promise<boolean> }
  | { kind: 'channel-id-changed'; space: string; organisation?: string; from: string; to: string }
  /** People in the space may have been given new ids. */
  | { kind: 'person-ids-changed'; space: string; organisation?: string; exchange: IdExchange }
  /** All the workspaces that an organisation's install now reaches. `space` is the organisation. */
  | { kind: 'workspaces-listed'; space: string; workspaces: string[]; revoked?: string[] }
  /** `isIn` is undefined for a space that this connection cannot speak for. */
  | { kind: 'roll-call'; isIn(space: string): boolean | undefined }
  | { kind: 'named'; space: string; person: Person };

/** Only `homeOf` and `messagesAt` reject. */
export interface Listener {
  /** For what an adapter has to say for itself, outside any call. */
  messagesAt(channelKey?: ChannelKey): Promise<Messages>;
  call(call: Call): Promise<void>;
  event(event: PlatformEvent): Promise<void>;
  homeOf(channelKey: ChannelKey, membership: Membership): Promise<ChannelKey>;
  fault(stage: string, error: unknown): void;
}

/** Where a post goes: to the channel or, if it has one, to this person alone. */
export interface Address extends ChannelKey {
  person?: string;
  /** What `openDirect` gave for that person, on a platform that has it. */
  directChannel?: string;
  /** The role to mention. An edit has no address, and so no way to mention anyone. */
  ping?: string;
}

/** Tells one post from every other. Its buttons carry all but `since`. */
export interface Stamp extends Pick<Action, 'puzzle' | 'puzzleId' | 'board'> {
  post: string;
  /** When the first attempt to send it began. */
  since: number;
}

/** The tokens of spaces that installed the bot themselves. */
export interface Installations {
  read(space: string): Promise<string | undefined>;
  write(space: string, token: string): Promise<void>;
  /** The spaces that installed it most recently. */
  latest(most: number): Promise<string[]>;
}

export type Routes = Hono<{ Bindings: HttpBindings }>;

export interface Platform {
  name: string;
  /** The least time between edits in one space. */
  editGapMs: number;
  hasDirectMessages: boolean;
  /** Runs before any platform connects. Rejects with a SetupError if the platform refuses the settings. */
  checkSettings?(): Promise<unknown>;
  /** Rejects with a SetupError if trying again cannot help. */
  start(): Promise<void>;
  stop(): Promise<void>;
  isUp(): boolean;
  /** Resolves if the platform ends the connection for good. */
  cutOff?: Promise<SetupError>;
  routes?: Routes;
  /** Returns the platform's reference to the picture, or nothing if it could not be uploaded. */
  upload?(channelKey: ChannelKey, picture: Picture): Promise<string | undefined>;
  /** Runs about once a day for each space, to catch news that was missed. What it learns, it reports as events. */
  checkSpace?(space: string): Promise<void>;
  /** For a platform whose direct messages must be opened first, and which limits them for the whole bot. */
  openDirect?(person: string): Promise<{ kind: 'opened'; channel: string } | PostOutcome>;
  post(to: Address, card: Card, stamp: Stamp): Promise<PostOutcome>;
  edit(channelKey: ChannelKey, message: string, card: Card): Promise<PostOutcome>;
  /** Deletes a post that arrived after its game had left the channel. It reports a failure, and never rejects. */
  withdraw?(channelKey: ChannelKey, message: string): Promise<void>;
  /** Looks for a post that may have arrived. `absent` promises that posting it again cannot double it. */
  findPost?(to: Address, stamp: Stamp, now: number): Promise<PostOutcome | { kind: 'absent' }>;
}

const UNREACHED = ['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN', 'ENETUNREACH', 'EHOSTUNREACH', 'UND_ERR_CONNECT_TIMEOUT'];

/** A request that never connected is safe to repeat. Any other network error may have lost only the answer. */
export function afterNetworkError(error: unknown): PostOutcome {
  if (!(error instanceof Error)) return { kind: 'unknown' };
  return 'code' in error && UNREACHED.includes(String(error.code)) ? { kind: 'retry' } : afterNetworkError(error.cause);
}
