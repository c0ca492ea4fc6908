import { randomUUID } from 'node:crypto';
import type { WebSocket } from 'ws';

const Op = {
  Dispatch: 0,
  Heartbeat: 1,
  Identify: 2,
  Resume: 6,
  Reconnect: 7,
  InvalidSession: 9,
  Hello: 10,
  HeartbeatAck: 11,
};
const GUILDS_INTENT = 1;
const PRIVILEGED_INTENTS = (1 << 1) | (1 << 8) | (1 << 15);
/** Assumed: the docs do not say how many events a session can replay. */
const REPLAY_LIMIT = 1000;

export type Shard = [id: number, count: number];

/** Invalid Session; a close before Ready; or Ready, and then a close that allows no resume. */
export type IdentifyFault = 'invalid-session' | 'close' | 'ready-then-close';

interface Session {
  socket: WebSocket;
  shard: Shard;
  sequence: number;
  log: { sequence: number; text: string }[];
}

interface Frame {
  op: number;
  d: { token?: string; intents: number; shard?: Shard; session_id: string; seq: number } | null;
}

interface Account {
  token: string;
  /** READY's fields that do not depend on the session. */
  ready(): object;
  guilds(): { id: string; unavailable: boolean }[];
}

/** Events with no guild go to shard 0. */
export function owns([id, count]: Shard, guildId = '0'): boolean {
  return Number((BigInt(guildId) >> 22n) % BigInt(count)) === id;
}

export class Gateway {
  identifies = 0;
  /** When each of the latest identifies arrived, by `performance.now()`. */
  identifyTimes: number[] = [];
  identifyFault?: IdentifyFault;
  /** What `GET /gateway/bot` reports. Each identify spends one, whatever its answer. */
  readonly sessionStarts = { total: 1000, remaining: 1000, reset_after: 86_400_000 };
  readonly #sessions = new Map<string, Session>();
  readonly #account: Account;

  constructor(account: Account) {
    this.#account = account;
  }

  get shards(): number[] {
    const connected = [...this.#sessions.values()].filter(({ socket }) => socket.readyState === socket.OPEN);
    return connected.map(({ shard }) => shard[0]).sort((a, b) => a - b);
  }

  dispatch(guildId: string | undefined, event: string, data: unknown): void {
    for (const session of this.#sessions.values()) if (owns(session.shard, guildId)) emit(session, event, data);
  }

  requestReconnect(): void {
    for (const { socket } of this.#sessions.values()) send(socket, Op.Reconnect);
  }

  forgetSessions(): void {
    this.#sessions.clear();
  }

  connect(socket: WebSocket): void {
    let sessionId = '';
    socket.on('close', (code) => {
      if (code === 1000 || code === 1001) this.#sessions.delete(sessionId);
    });
    socket.on('message', (raw) => {
      const { op, d }: Frame = JSON.parse(String(raw));
      if (op === Op.Heartbeat) send(socket, Op.HeartbeatAck);
      if (op !== Op.Identify && op !== Op.Resume) return;
      // Discord resets the token of a bot that has used up its identifies.
      if (d?.token !== this.#account.token || this.sessionStarts.remaining <= 0) socket.close(4004);
      else if (op === Op.Resume) sessionId = this.#resume(socket, d.session_id, d.seq);
      else if (d.intents & PRIVILEGED_INTENTS) socket.close(4014);
      else sessionId = this.#identify(socket, d.shard ?? [0, 1], d.intents);
    });
    send(socket, Op.Hello, { heartbeat_interval: 41_250 });
  }

  #identify(socket: WebSocket, shard: Shard, intents: number): string {
    this.identifies++;
    this.identifyTimes = [...this.identifyTimes.slice(-99), performance.now()];
    this.sessionStarts.remaining--;
    const id = randomUUID();
    if (this.identifyFault === 'invalid-session') send(socket, Op.InvalidSession, false);
    else if (this.identifyFault === 'close') socket.close(4000);
    else this.#beginSession(id, socket, shard, intents);
    if (this.identifyFault === 'ready-then-close') socket.close(4003);
    return id;
  }

  #beginSession(id: string, socket: WebSocket, shard: Shard, intents: number): void {
    const session: Session = { socket, shard, sequence: 0, log: [] };
    this.#sessions.set(id, session);
    const guilds = this.#account.guilds().filter((guild) => owns(shard, guild.id));
    const pending = guilds.map((guild) => ({ id: guild.id, unavailable: true }));
    emit(session, 'READY', { ...this.#account.ready(), v: 10, shard, session_id: id, guilds: pending });
    for (const guild of guilds) if (intents & GUILDS_INTENT && !guild.unavailable) emit(session, 'GUILD_CREATE', guild);
  }

  #resume(socket: WebSocket, id: string, seen: number): string {
    const session = this.#sessions.get(id);
    if (session && session.sequence - seen <= session.log.length) {
      session.socket = socket;
      for (const { sequence, text } of session.log) if (sequence > seen) socket.send(text);
      emit(session, 'RESUMED', {});
    } else {
      this.#sessions.delete(id);
      send(socket, Op.InvalidSession, false);
    }
    return id;
  }
}

function send(socket: WebSocket, op: number, d?: unknown): void {
  socket.send(JSON.stringify({ op, d }));
}

function emit(session: Session, event: string, data: unknown): void {
  const sequence = ++session.sequence;
  const text = JSON.stringify({ op: Op.Dispatch, s: sequence, t: event, d: data });
  if (session.log.push({ sequence, text }) > REPLAY_LIMIT) session.log.shift();
  if (session.socket.readyState === session.socket.OPEN) session.socket.send(text);
}
