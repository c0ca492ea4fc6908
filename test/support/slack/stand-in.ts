import { Loopback, until } from '../loopback.ts';
import { type Channel, type ChannelFlags, Conversations, type Message } from './conversations.ts';
import { type Ack, Delivery, type Sending } from './delivery.ts';
import { type Call, type Fault, Http } from './http.ts';
import { type CommandCall, type EventCall, Interactions, type Press, type ViewEntry } from './interactions.ts';
import { webApi } from './methods.ts';
import { type View, Views } from './views.ts';
import { APP, type Grant, HOME_TEAM, type UserFields, Workspaces } from './workspaces.ts';

const DEFAULTS = {
  /** Drives timestamps, and the life of triggers, response URLs and uploads. The ack deadline uses real time. */
  now: Date.now,
  ackMs: 3000,
  /** How long an upload is scanned before a block can show it. */
  fileReadyMs: 0,
  /** False keeps no `calls`, `acks`, `ephemerals` or file contents, so that a long run needs bounded memory. */
  record: true,
};

/**
 * Slack's Web API, Socket Mode, HTTP delivery, response URLs and uploads, on loopback.
 * Written from Slack's docs and never compared with the live service; "assumed" marks what the docs leave open.
 */
export class SlackStandIn {
  readonly #workspaces = new Workspaces();
  /** For workspace T1, with the minimum scopes. */
  readonly botToken = this.#workspaces.install({ team: HOME_TEAM }).token;
  readonly appToken = APP.token;
  readonly clientId = APP.clientId;
  readonly clientSecret = APP.clientSecret;
  readonly until = until;
  /** Why each body that broke a size or shape limit was refused. */
  readonly violations: string[] = [];
  readonly #loopback: Loopback;
  readonly #conversations: Conversations;
  readonly #views: Views;
  readonly #delivery: Delivery;
  readonly #interactions: Interactions;
  readonly #http: Http;

  constructor(overrides: Partial<typeof DEFAULTS> = {}) {
    const options = { ...DEFAULTS, ...overrides };
    this.#loopback = new Loopback(
      (req, res) => this.#http.serve(req, res),
      (socket) => this.#delivery.connect(socket),
    );
    this.#conversations = new Conversations(this.#workspaces, options);
    this.#views = new Views(this.#workspaces, this.#conversations, options);
    this.#delivery = new Delivery(() => this.#loopback.sockets, options);
    const parts = {
      workspaces: this.#workspaces,
      conversations: this.#conversations,
      views: this.#views,
      delivery: this.#delivery,
      violations: this.violations,
      url: (scheme: 'http' | 'ws' = 'http') => this.#loopback.url(scheme),
    };
    this.#interactions = new Interactions(parts, options);
    this.#http = new Http({ ...parts, interactions: this.#interactions, api: webApi(parts, options) }, options);
  }

  async start(): Promise<this> {
    await this.#loopback.start();
    return this;
  }

  async stop(): Promise<void> {
    // Bolt's stop() returns before its socket has closed, and it logs an error if the socket is cut instead.
    await until(() => this.connections === 0, 200).catch(() => {});
    await this.#loopback.stop();
  }

  /** For `slackApiUrl`. */
  get apiUrl(): string {
    return `${this.#loopback.url('http')}/api/`;
  }
  /** Socket Mode connections, which are served in turn. */
  get connections(): number {
    return this.#loopback.sockets.length;
  }
  /** From now on, payloads go to this loopback URL as signed requests instead of over Socket Mode. */
  deliverTo(url: string, signingSecret: string): void {
    this.#delivery.useHttp({ url, signingSecret });
  }

  // Records

  get calls(): Call[] {
    return this.#http.calls;
  }
  callsTo(method: string): Call[] {
    return this.calls.filter((call) => call.method === method);
  }
  get acks(): Ack[] {
    return this.#delivery.acks;
  }
  /** Each mention that a message or an edit would have notified, as mrkdwn writes it. */
  get pings(): string[] {
    return this.#conversations.pings;
  }
  get channels() {
    return this.#conversations.channels;
  }
  /** What everyone in the channel sees, thread replies included, oldest first. */
  messages(channel: string): Message[] {
    return this.#conversations.get(channel).messages;
  }
  get ephemerals() {
    return this.#conversations.ephemerals;
  }
  get files() {
    return this.#conversations.files;
  }
  /** The open modals, by id. */
  get views(): Map<string, View> {
    return this.#views.open;
  }
  viewOf(user: string): View | undefined {
    return this.#views.of(user);
  }

  // The world

  /** The channel's flags can be changed at any time. */
  addChannel(id: string, flags: Partial<ChannelFlags> = {}): Channel {
    return this.#conversations.add(id, flags);
  }
  dmWith(user: string): Channel {
    return this.#conversations.dmWith(user);
  }
  /** Sets what `users.info` says. Anyone who acts without having been added is a plain member. */
  addUser(id: string, fields: UserFields = {}): void {
    this.#workspaces.addUser(id, fields);
  }
  deactivate(user: string): void {
    this.#workspaces.deactivate(user);
  }
  deleteMessage(channel: string, ts: string): void {
    this.#conversations.remove(this.#conversations.get(channel), ts);
  }
  /** The workspace's payloads then name the organisation, and are org-wide once the app is installed there. */
  joinEnterprise(team: string, enterprise: string): void {
    this.#workspaces.joinEnterprise(team, enterprise);
  }
  /** Joins as above, and gives each member a new id, with W for U. The test sends the event. */
  migrate(team: string, enterprise: string, { translatesIds = false } = {}): void {
    this.#workspaces.migrate(team, enterprise);
    this.#workspaces.translatesIds = translatesIds;
  }
  /** The id by which Slack now names a person to the app. */
  shownId(user: string): string {
    return this.#workspaces.shownId(user);
  }
  /** Whether the organisation's install reaches one of its workspaces. The test sends the event. */
  setAccess(team: string, hasAccess: boolean): void {
    this.#workspaces.withoutAccess[hasAccess ? 'delete' : 'add'](team);
  }
  /** As when a private channel is first shared with another organisation. The test sends the event. */
  changeChannelId(id: string, newId: string): void {
    this.#conversations.changeId(id, newId);
  }
  /** Installs without OAuth, or changes an installation's scopes. Returns its bot token. */
  install(grant: Grant): string {
    return this.#workspaces.install(grant).token;
  }
  /** Returns a code that `oauth.v2.access` will exchange, once. */
  grant(grant: Grant): string {
    return this.#workspaces.grant(grant);
  }
  /** Only revokes the token: Slack's events about it come in any order, so the test sends those. */
  uninstall(teamOrEnterprise: string): void {
    this.#workspaces.uninstall(teamOrEnterprise);
  }

  // What people do, by default as U1 in C1. Each resolves once it is acknowledged or has expired.

  command(call: CommandCall): Promise<Ack> {
    return this.#interactions.command(call);
  }
  /** Presses a button on a message: in the channel, in a thread, or ephemeral. */
  action(press: Press): Promise<Ack> {
    return this.#interactions.press(press);
  }
  /** Types `values` into the user's open modal, and presses a button in it. */
  viewAction(entry: ViewEntry & { actionId: string }): Promise<Ack> {
    return this.#interactions.pressInView(entry);
  }
  /** Types `values` into the user's open modal, and submits it. */
  submitView(entry: ViewEntry): Promise<Ack> {
    return this.#interactions.submit(entry);
  }
  /** `eventTime` is in milliseconds, like `now`. */
  event(call: EventCall): Promise<Ack> {
    return this.#interactions.event(call);
  }

  // Faults

  /** Sends an earlier payload again. The new acknowledgement is recorded but not shown. */
  redeliver({ type, request }: Ack, sending: Sending = {}): Promise<Ack> {
    return this.#delivery.send(type, request, sending, true);
  }
  /** `method` is a Web API method, `upload` or `response_url`. */
  inject(method: string, fault: Fault): void {
    this.#http.faults.add({ ...fault, method });
  }
  refuseFilesInEdits(): void {
    this.#conversations.refusesFilesInEdits = true;
  }
  clearFaults(): void {
    this.#http.faults.clear();
  }
  /** HTTP gives ECONNREFUSED until the returned function is called. Socket Mode stays up. */
  refuseConnections(): Promise<() => Promise<void>> {
    return this.#loopback.refuseConnections();
  }
  dropConnections(): void {
    for (const socket of this.#loopback.sockets) socket.terminate();
  }
  requestRefresh(): void {
    for (const socket of this.#loopback.sockets)
      socket.send(JSON.stringify({ type: 'disconnect', reason: 'refresh_requested' }));
  }
}
