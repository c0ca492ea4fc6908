// Channels, and the messages and files that show in them.
import { ledger } from '../loopback.ts';
import { type Block, type Content, checkContent } from './limits.ts';
import { pinged } from './pings.ts';
import { explained, refuse } from './refusal.ts';
import { APP, HOME_TEAM, type Installation, type Workspaces } from './workspaces.ts';

export interface Message extends Content {
  type: 'message';
  ts: string;
  user: string;
  bot_id?: string;
}

/** `user` is the one person who sees it. */
export interface Ephemeral extends Content {
  ts: string;
  channel: string;
  user: string;
}

export interface ChannelFlags {
  team: string;
  /** Other workspaces that the channel is also in. */
  sharedWith: string[];
  /** Whether the bot is in it. */
  member: boolean;
  private: boolean;
  archived: boolean;
}

export interface Channel extends ChannelFlags {
  id: string;
  messages: Message[];
}

interface File {
  id: string;
  /** The workspace or organisation whose token uploaded it. */
  owner: string;
  name: string;
  alt_txt?: string;
  bytes?: Buffer;
  readyAt: number;
}

export class Conversations {
  readonly channels = new Map<string, Channel>();
  readonly files = new Map<string, File>();
  readonly ephemerals: Ephemeral[] = [];
  readonly pings: string[] = [];
  /** As reported in python-slack-sdk#1511: `chat.update` refuses a picture that `chat.postMessage` took. */
  refusesFilesInEdits = false;
  readonly #ephemeralsByTs;
  readonly #workspaces: Workspaces;
  readonly #options: { now: () => number; record: boolean };
  #serial = 0;

  constructor(workspaces: Workspaces, options: { now: () => number; record: boolean }) {
    this.#workspaces = workspaces;
    this.#options = options;
    this.#ephemeralsByTs = ledger<Ephemeral>(options.record);
  }

  add(id: string, flags: Partial<ChannelFlags>): Channel {
    const channel = {
      id,
      team: HOME_TEAM,
      sharedWith: [],
      member: true,
      private: false,
      archived: false,
      messages: [],
      ...flags,
    };
    this.channels.set(id, channel);
    return channel;
  }

  /** The channel keeps its messages, and Slack no longer knows the old id. */
  changeId(id: string, newId: string): void {
    this.channels.set(newId, Object.assign(this.get(id), { id: newId }));
    this.channels.delete(id);
  }

  get(id: string): Channel {
    const channel = this.channels.get(id);
    if (!channel) throw new Error(`no channel ${id}`);
    return channel;
  }

  /** Between the bot and one person. Assumed: a person who forbids it has it private, with the bot shut out. */
  dmWith(user: string): Channel {
    return (
      this.channels.get(`D${user}`) ??
      this.add(`D${user}`, { team: this.#workspaces.meet(user, HOME_TEAM), private: true })
    );
  }

  visible({ owner }: Installation, id: string): Channel {
    const channel = this.channels.get(id) ?? refuse('channel_not_found');
    const covered = [channel.team, ...channel.sharedWith].some((team) => this.#workspaces.covers(owner, team));
    return covered && (channel.member || !channel.private) ? channel : refuse('channel_not_found');
  }

  writable(installation: Installation, id: string): Channel {
    const channel = this.visible(installation, id);
    if (channel.archived) refuse('is_archived');
    return channel.member || installation.scopes.includes('chat:write.public') ? channel : refuse('not_in_channel');
  }

  /** Checks a body that is about to be shown on behalf of a workspace or organisation, and notes whom it pings. */
  accept(team: string, body: Record<string, unknown>): Content {
    const content = checkContent(body);
    this.checkFiles(team, content.blocks ?? []);
    this.pings.push(...pinged(content, /^(true|1)$/.test(String(body.link_names))));
    return content;
  }

  checkFiles(team: string, blocks: Block[]): void {
    for (const [i, block] of blocks.entries()) {
      if (block.type !== 'image' || !block.slack_file) continue;
      const file = this.files.get(block.slack_file.id);
      if (file && this.#workspaces.covers(file.owner, team) && file.readyAt <= this.#options.now()) continue;
      refuse('invalid_blocks', explained(`invalid slack file [json-pointer:/blocks/${i}/slack_file.id/slack_file]`));
    }
  }

  /** From the bot, unless `user` is given. */
  post(channel: Channel, content: Content, user?: string): Message {
    const author = user ? { user } : { user: APP.botUserId, bot_id: APP.botId };
    const message: Message = { type: 'message', ts: this.newTs(), ...author, ...content };
    channel.messages.push(message);
    return message;
  }

  whisper(channel: Channel, user: string, content: Content): Ephemeral {
    const ephemeral = { ts: this.newTs(), channel: channel.id, user, ...content };
    this.#ephemeralsByTs.set(ephemeral.ts, ephemeral);
    if (this.#options.record) this.ephemerals.push(ephemeral);
    return ephemeral;
  }

  seenBy(user: string, channel: Channel, ts: string): Message | Ephemeral | undefined {
    const ephemeral = this.#ephemeralsByTs.get(ts);
    if (ephemeral?.user === user && ephemeral.channel === channel.id) return ephemeral;
    return channel.messages.findLast((message) => message.ts === ts);
  }

  remove(channel: Channel, ts: string): void {
    this.#ephemeralsByTs.delete(ts);
    for (const list of [channel.messages, this.ephemerals]) {
      const index = list.findIndex((message) => message.ts === ts);
      if (index >= 0) list.splice(index, 1);
    }
  }

  newTs(): string {
    return `${Math.floor(this.#options.now() / 1000)}.${String(++this.#serial % 1e6).padStart(6, '0')}`;
  }
}
