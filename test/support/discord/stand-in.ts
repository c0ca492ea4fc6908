import { Loopback, until } from '../loopback.ts';
import { Commands, type Invocation } from './commands.ts';
import type { Fault } from './faults.ts';
import { Gateway, type IdentifyFault } from './gateway.ts';
import { type Interaction, Interactions, type Who } from './interactions.ts';
import { type Message, Messages } from './messages.ts';
import { type Call, Rest } from './rest.ts';
import { ResumeAddress, type ResumeFault } from './resume-address.ts';
import { routes } from './routes.ts';
import { type GuildOptions, user, World } from './world.ts';

const DEFAULTS = {
  /** Drives ids, timestamps, the nonce window and token life. The ack deadline and `globalLimit` use real time. */
  now: Date.now,
  ackMs: 3000,
  tokenMs: 15 * 60_000,
  /** Assumed: the docs say "a few minutes". */
  nonceMs: 2 * 60_000,
  /** False keeps no `calls` and only the latest interactions, so that a long run needs bounded memory. */
  record: true,
  /** Authenticated requests a second; any more get a global 429. */
  globalLimit: Number.POSITIVE_INFINITY,
  /** What `GET /gateway/bot` advises. Neither is enforced. */
  shardCount: 1,
  maxConcurrency: 1,
};

/**
 * The slice of Discord (REST v10 and the gateway) that an interactions-only bot uses, on loopback.
 * Written from Discord's docs and never compared with the live service; "assumed" marks what the docs leave open.
 */
export class DiscordStandIn {
  readonly token = 'stand-in-token';
  readonly until = until;
  /** Its settings in the Developer Portal. */
  readonly application: Record<string, unknown> = {};
  readonly calls: Call[];
  /** Why each body that broke a size or shape limit was refused. */
  readonly violations: string[];
  /** Each mention that a message or an edit would have notified, as it was written. */
  readonly pings: string[];
  readonly #loopback: Loopback;
  readonly #resumeAddress = new ResumeAddress((socket) => this.#gateway.connect(socket));
  readonly #gateway: Gateway;
  readonly #world: World;
  readonly #messages: Messages;
  readonly #commands: Commands;
  readonly #interactions: Interactions;
  readonly #rest: Rest;

  constructor(overrides: Partial<typeof DEFAULTS> = {}) {
    const options = { ...DEFAULTS, ...overrides, token: this.token };
    const gateway: Gateway = new Gateway({
      token: this.token,
      guilds: () => world.joinedGuilds(),
      ready: () => ({
        user: this.bot,
        application: { id: this.bot.id, flags: 0 },
        resume_gateway_url: this.#resumeAddress.url,
      }),
    });
    const gatewayInfo = () => ({
      url: this.gateway,
      shards: options.shardCount,
      session_start_limit: { ...gateway.sessionStarts, max_concurrency: options.maxConcurrency },
    });
    const world = new World(gateway, options.now);
    const parts = { gateway, world, messages: new Messages(world, options.nonceMs), commands: new Commands(world) };
    this.#gateway = gateway;
    this.#world = world;
    this.#messages = parts.messages;
    this.#commands = parts.commands;
    this.#interactions = new Interactions(parts, options);
    this.#rest = new Rest(
      routes({ ...parts, interactions: this.#interactions, gatewayInfo, application: this.application }),
      { ...options, isDirectChannel: (id) => world.isDirectChannel(id) },
    );
    this.#loopback = new Loopback(
      (req, res) => this.#rest.serve(req, res),
      (socket) => gateway.connect(socket),
    );
    this.calls = this.#rest.calls;
    this.violations = this.#rest.violations;
    this.pings = this.#messages.pings;
  }

  async start(): Promise<this> {
    await Promise.all([this.#loopback.start(), this.#resumeAddress.start()]);
    return this;
  }

  async stop(): Promise<void> {
    this.#interactions.expireAll();
    await Promise.all([this.#loopback.stop(), this.#resumeAddress.stop()]);
  }

  /** For discord.js's `rest.api`. */
  get api(): string {
    return `${this.#loopback.url('http')}/api`;
  }
  get gateway(): string {
    return this.#loopback.url('ws');
  }
  get bot() {
    return this.#world.bot;
  }
  get commands() {
    return this.#commands.list;
  }
  get identifies(): number {
    return this.#gateway.identifies;
  }
  get identifyTimes(): number[] {
    return this.#gateway.identifyTimes;
  }
  /** The token's `session_start_limit`, which a test may change. */
  get sessionStarts() {
    return this.#gateway.sessionStarts;
  }
  get resumeTries(): number {
    return this.#resumeAddress.tries;
  }
  /** How many connections `failGateway` has refused at the main address. */
  get refusedConnections(): number {
    return this.#loopback.refusedUpgrades;
  }
  /** The shard id of each connected session, in order. */
  get shards(): number[] {
    return this.#gateway.shards;
  }
  /** Every request to open a direct-message channel, including the refused requests. */
  get directOpens(): (Call & { userId: string })[] {
    const opens = this.calls.filter(({ direct }) => direct === 'open');
    return opens.map((call) => ({ ...call, userId: Object(call.body).recipient_id }));
  }
  /** Every request to send a direct message, including the refused requests. */
  get directSends(): Call[] {
    return this.calls.filter(({ direct }) => direct === 'send');
  }
  /** How many requests went over `globalLimit`. */
  get globalRateLimited(): number {
    return this.#rest.globalLimit.refused;
  }

  /** A fresh snowflake. Use these: discord.js keys its rate-limit queues on ids of 17 to 19 digits. */
  id(): string {
    return this.#world.id();
  }

  // The world

  addGuild(options: GuildOptions = {}): { guildId: string; channelId: string } {
    return this.#world.addGuild(options);
  }
  /** Takes the bot out of a guild, whose channels and messages stay for `restoreGuild`. */
  removeGuild(guildId: string): void {
    this.#world.setGuildState(guildId, 'removed');
  }
  restoreGuild(guildId: string): void {
    this.#world.setGuildState(guildId, 'joined');
  }
  /** Makes a guild unavailable, on the gateway only, until the returned function is called. */
  outage(guildId: string): () => void {
    this.#world.setGuildState(guildId, 'unavailable');
    return () => this.restoreGuild(guildId);
  }
  addChannel(guildId: string, options: { id?: string; botPermissions?: bigint } = {}): string {
    return this.#world.addChannel({ id: this.id(), guild: this.#world.guild(guildId), ...options });
  }
  /** Sends no event, as the bot does not have the intent for one. */
  removeMember(guildId: string, userId: string): void {
    this.#world.departed.add(`${guildId} ${userId}`);
  }
  addRole(guildId: string, mentionable?: boolean): string {
    return this.#world.addRole(guildId, mentionable);
  }
  /** What a member is said to hold in a channel when a command names it. */
  setPermissions(channelId: string, userId: string, permissions: bigint): void {
    this.#world.heldElsewhere.set(`${channelId} ${userId}`, permissions);
  }
  addThread(parentId: string, flags: { private?: boolean; locked?: boolean } = {}): string {
    const parent = this.#world.channel(parentId);
    return this.#world.addChannel({ id: this.id(), guild: parent.guild, thread: { parent, ...flags } });
  }
  addDm(): string {
    return this.#world.addChannel({ id: this.id() });
  }
  dmWith(userId: string) {
    return this.#world.dmWith(userId);
  }
  deleteChannel(channelId: string): void {
    this.#world.deleteChannel(channelId);
  }
  /** Takes View Channel from the bot, and leaves the channel out of its guild's list, which is stricter than Discord. */
  hideChannel(channelId: string): void {
    this.#world.channel(channelId).isUnlisted = true;
    this.setBotPermissions(channelId, 0n);
  }
  /** Holds in the channel and its threads. Without `permissions`, the guild's apply again. */
  setBotPermissions(channelId: string, permissions?: bigint): void {
    this.#world.setBotPermissions(channelId, permissions);
  }
  /** Lets a user run a command whatever its `default_member_permissions`, as a server's admins can. */
  delegate(commandName: string, userId: string): void {
    this.#commands.delegate(commandName, userId);
  }
  /** As turning Activities on does. */
  addEntryPoint(): void {
    this.#commands.addEntryPoint();
  }
  /** What everyone in the channel sees, oldest first. Ephemeral replies are on their interaction instead. */
  messages(channelId: string): Message[] {
    return [...this.#world.channel(channelId).messages.values()];
  }
  deleteMessage(channelId: string, messageId: string): void {
    this.#world.channel(channelId).messages.delete(messageId);
  }

  // What people do. An interaction resolves once it is acknowledged or has expired.

  say({ channelId, userId, content }: { channelId: string; userId: string; content: string }): Message {
    return this.#messages.add(this.#world.channel(channelId), { author: user(userId), content });
  }
  slash(call: Who & Invocation): Promise<Interaction> {
    return this.#interactions.command(call);
  }
  /** `focused` names the one of `options` that is being typed. */
  autocomplete(call: Who & Required<Invocation> & { focused: string }): Promise<Interaction> {
    return this.#interactions.command(call, call.focused);
  }
  button(press: Who & { message: Message; customId: string }): Promise<Interaction> {
    return this.#interactions.button(press, press.message, press.customId);
  }
  /** Submits, and so closes, a form that this user was shown. `fields` maps its inputs' ids to what was typed. */
  modal(form: Who & { customId: string; fields: Record<string, string> }): Promise<Interaction> {
    return this.#interactions.submit(form, form.customId, form.fields);
  }

  // Faults

  /** Sends the same event again. A second acknowledgement shows in `calls`, refused. */
  redeliver({ token }: Interaction): void {
    this.#interactions.deliver(token);
  }
  inject(fault: Fault): void {
    this.#rest.faults.add(fault);
  }
  clearFaults(): void {
    this.#rest.faults.clear();
  }
  /** REST gives ECONNREFUSED until the returned function is called. The gateway stays up. */
  refuseConnections(): Promise<() => Promise<void>> {
    return this.#loopback.refuseConnections();
  }
  /** New gateway connections get this HTTP status until the returned function is called. */
  failGateway(status: number): () => void {
    const answerWith = (answer?: number) => {
      this.#loopback.upgradeStatus = answer;
      this.#resumeAddress.fault = answer;
    };
    answerWith(status);
    return () => answerWith(undefined);
  }
  /** The main address stays well. */
  failResumeAddress(fault: ResumeFault): Promise<void> {
    return this.#resumeAddress.fail(fault);
  }
  /** Spoils every identify. Call it with no fault to mend them. */
  failIdentifies(fault?: IdentifyFault): void {
    this.#gateway.identifyFault = fault;
  }
  /** Asks every session to reconnect and resume, as Discord does from time to time. */
  requestReconnect(): void {
    this.#gateway.requestReconnect();
  }
  /** Cuts every connection, or closes it with `code`. Events are kept for a resume unless `resumable` is false. */
  dropGateway({ code, resumable = true }: { code?: number; resumable?: boolean } = {}): void {
    if (!resumable) this.#gateway.forgetSessions();
    for (const socket of [...this.#loopback.sockets, ...this.#resumeAddress.sockets]) {
      if (code) socket.close(code);
      else socket.terminate();
    }
  }
  /** Sends any event to the sessions whose shard holds the guild. */
  dispatch(guildId: string, event: string, data: unknown): void {
    this.#gateway.dispatch(guildId, event, data);
  }
}
