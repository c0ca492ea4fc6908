// One websocket to Discord's gateway, from dialling to closing. The SDK's shard speaks the protocol. Left alone, it
// would also reconnect twice a second for ever, so each shard object is used once and `shard.ts` decides what follows.
import {
  CloseCodes,
  WebSocketShardEvents as Events,
  type FetchingStrategyOptions,
  type SessionInfo,
  WebSocketShard,
  WebSocketShardDestroyRecovery,
  WebSocketShardStatus,
} from '@discordjs/ws';
import { GatewayCloseCodes, type GatewayDispatchPayload } from 'discord.js';
import { isSettledWithin } from '../../chat/deadline.ts';

/** The SDK's `destroy` never resolves if it interrupts an identify. */
const CLOSING_MS = 1000;
const REQUESTED_RECONNECT = 'Told to reconnect by Discord';

export interface ConnectionPlan {
  shardId: number;
  options: FetchingStrategyOptions;
  /** The session to resume. Without one, the connection identifies at the main address. */
  session: SessionInfo | null;
  /** How long a resume may go without progress. */
  resumeMs: number;
  /** Closes the connection and ends its session. */
  stopping: AbortSignal;
  /** The identify is sent as soon as this resolves. It must reject only if `closed` aborts. */
  waitToIdentify(closed: AbortSignal): Promise<void>;
  onUp(): void;
  onDispatch(event: GatewayDispatchPayload): void;
}

export interface Ending {
  /** Null if there is no session that could be resumed. */
  session: SessionInfo | null;
  code?: number;
  /** For the log. */
  cause: string;
  /** Discord asks for a reconnection every few hours, which is no fault. */
  wasRequested: boolean;
  /** How long the connection was up. */
  upMs: number;
}

/** Resolves when the connection has ended, however it ends. */
export async function runConnection(plan: ConnectionPlan): Promise<Ending> {
  let { session } = plan;
  let hasDialled = false;
  let isOpen = false;
  let upSince: number | undefined;
  let code: number | undefined;
  let cause: string | undefined;
  const closed = new AbortController();
  const ended = new Promise((resolve) => closed.signal.addEventListener('abort', resolve));
  const end = () => closed.abort();

  const shard: WebSocketShard = new WebSocketShard(
    {
      options: plan.options,
      retrieveSessionInfo() {
        // An idle shard asks for the session just before it dials. Leaving it unanswered stops it from dialling again.
        if (hasDialled && shard.status === WebSocketShardStatus.Idle) end();
        hasDialled = true;
        return closed.signal.aborted ? new Promise<never>(() => {}) : session;
      },
      updateSessionInfo(_, updated) {
        session = updated;
        if (!updated) end();
      },
      // After a rejection the SDK may identify all the same, so a connection that has closed is left waiting.
      waitForIdentify: () => plan.waitToIdentify(closed.signal).catch(() => new Promise<never>(() => {})),
    },
    plan.shardId,
  );

  /** Destroying a socket that is still dialling would leave its next error unhandled, which ends the process. */
  async function hangUp(recover?: WebSocketShardDestroyRecovery): Promise<void> {
    end();
    if (isOpen) await isSettledWithin(CLOSING_MS, shard.destroy({ recover }));
    else shard.once(Events.Hello, () => void shard.destroy({ recover }));
  }

  function abandonResume(): void {
    cause ??= 'the resume address did not answer in time';
    void hangUp(WebSocketShardDestroyRecovery.Resume);
  }
  const resumeTimer = session ? setTimeout(abandonResume, plan.resumeMs) : undefined;

  function markUp(): void {
    if (closed.signal.aborted) return;
    clearTimeout(resumeTimer);
    upSince = performance.now();
    plan.onUp();
  }

  shard.on(Events.Hello, () => {
    isOpen = true;
  });
  shard.on(Events.Ready, markUp);
  shard.on(Events.Resumed, markUp);
  shard.on(Events.Dispatch, ({ data }) => {
    if (upSince === undefined && !closed.signal.aborted) resumeTimer?.refresh();
    plan.onDispatch(data);
  });
  shard.on(Events.Error, ({ error }) => {
    cause ??= error.message;
  });
  // Only a debug line says why the SDK itself closes a connection, as after Invalid Session or a missed heartbeat.
  shard.on(Events.Debug, ({ message }) => {
    cause ??= /^Destroying shard\s+Reason: (?!none)(.*)/.exec(message)?.[1];
  });
  shard.on(Events.Closed, (close) => {
    code ??= close.code;
    end();
  });

  let hungUp: Promise<void> | undefined;
  const stop = () => {
    hungUp = hangUp();
  };
  plan.stopping.addEventListener('abort', stop);
  // The listeners above hear of every failure.
  shard.connect().catch(() => {});
  await ended;
  clearTimeout(resumeTimer);
  plan.stopping.removeEventListener('abort', stop);
  await hungUp;

  return {
    session,
    code,
    cause: [describeCode(code), cause].filter(Boolean).join(', '),
    wasRequested: cause === REQUESTED_RECONNECT,
    upMs: upSince === undefined ? 0 : performance.now() - upSince,
  };
}

/** The SDK's own code for a close that it means to resume from says nothing to an operator. */
function describeCode(code?: number): string | undefined {
  if (code === undefined || code === CloseCodes.Resuming) return undefined;
  return `code ${code} ${GatewayCloseCodes[code] ?? ''}`.trim();
}
