// The whole bot in the test's own process, on a clock that the test turns.
import type { KyselyPlugin } from 'kysely';
import { expect, onTestFinished } from 'vitest';
import type { Service } from '../../src/app/service.ts';
import type { Monitor } from '../../src/chat/monitor.ts';
import { designGently } from '../../src/engine/designer/designer.ts';
import { createGame, type Dependencies, type Game } from '../../src/sessions/index.ts';
import { openDatabase } from '../../src/store/db/database.ts';
import type { Database } from '../../src/store/db/db.ts';
import { POSTER, SEAT } from './boards.ts';
import { gameDatabaseUrl } from './databases.ts';
import { discordStage } from './stages/discord.ts';
import { slackStage } from './stages/slack.ts';
import type { Stage } from './stages/stage.ts';
import { terminalStage } from './stages/terminal.ts';

export const [SECOND, MINUTE, HOUR, DAY] = [1000, 60_000, 3_600_000, 86_400_000];

export const PUBLIC_URL = 'https://wordtrail.example/games';

export { POSTER, SEAT };

export const STAGES = { Discord: discordStage, Slack: slackStage, 'the terminal': terminalStage };
export { ANY_CHAT, ANYWHERE, EVERYWHERE, IN_CHAT } from './stages/choice.ts';

export interface Clock {
  time: number;
  now(): number;
}

/** By default a Monday, an hour after the changeover. */
export function clockAt(time = '2026-03-02T10:00Z'): Clock {
  const clock = { time: Date.parse(time), now: () => clock.time };
  return clock;
}

/** Every daily is SEAT, and every round and new practice is POSTER. */
export const sideBoards: Dependencies['design'] = async (_, turn) => (turn === 'later' ? POSTER : SEAT);

/** Real boards that are the same on every run. */
export function seededBoards(): Dependencies['design'] {
  let seed = 0;
  return (options) => designGently({ ...options, seed: seed++ });
}

interface Options {
  at?: string;
  /** Every puzzle is SEAT unless this says otherwise. */
  design?: Dependencies['design'];
  /** An empty database unless given. */
  url?: string;
  /** Turns the page on, at `PUBLIC_URL`. */
  hasPage?: boolean;
}

/** The stages at which the bot logs a platform's refusal or silence, or a wrong clock. Tests provoke these freely. */
const PROVOKED = /^(post|post-unknown|edit|reply|register|gateway|socket|name|roles|profile|check|clock):/;
/** No platform can provoke these, at any stage. A lost connection is the one TypeError that it can. */
const BUG = /^[\w-]+: (TypeError(?!: fetch failed)|ReferenceError|RangeError|SqliteError)/;

/**
 * The test fails if the bot pings anyone, breaks a limit, or logs a fault at any other stage.
 * A test that expects such a fault takes it out with `takeFaults`.
 */
export async function startBot(stages: Stage[], clock: Clock, options: Options = {}) {
  const { design = async (brief) => (brief.word ? designGently({ ...brief, seed: 1 }) : SEAT) } = options;
  const url = options.url ?? (await gameDatabaseUrl());
  const defaults = { time: 540, zone: 'UTC', language: 'en' };
  const faults: string[] = [];
  const acknowledged: string[] = [];
  let reads = 0;
  const countReads: KyselyPlugin = {
    transformQuery: ({ node }) => node,
    async transformResult({ result }) {
      reads++;
      return result;
    },
  };
  const ignore = () => {};
  const page = options.hasPage ? { address: async () => PUBLIC_URL } : undefined;

  async function launch() {
    const db = await openDatabase(url);
    const life = { isOver: false };
    const monitor: Monitor = {
      acknowledged: (_, command) => void acknowledged.push(command),
      judged: ignore,
      posted: ignore,
      removed: ignore,
      failed: (_, stage, error) =>
        life.isOver || faults.push(`${stage}: ${error instanceof Error ? error.stack : error}`),
    };
    const killed = () => Promise.reject(new Error('killed'));
    const mortal: Database = {
      ...db,
      read: db.read.withPlugin(countReads),
      write: (work) => (life.isOver ? killed() : db.write(work)),
      writePuzzles: (ids, work) => (life.isOver ? killed() : db.writePuzzles(ids, work)),
    };
    const reportFault = (stage: string, error: unknown) => monitor.failed('process', stage, error);
    const game: Game = createGame({ db: mortal, now: clock.now, design, defaults, reportFault });
    const services: Service[] = (await Promise.all(stages.map((stage) => stage.services(game, monitor, page)))).flat();
    await Promise.all(services.map(({ platform }) => platform.start()));
    const stop = () => Promise.all(services.map((service) => service.stop())).then(db.close);
    return { game, monitor, services, life, stop };
  }

  let running = await launch();
  const bot = {
    url,
    clock,
    /** The operator's. Change them only during a restart. */
    defaults,
    faults,
    /** Removes and returns the faults that were logged at one stage. */
    takeFaults(stage: string): string[] {
      const taken = faults.filter((fault) => fault.startsWith(`${stage}: `));
      faults.splice(0, faults.length, ...faults.filter((fault) => !taken.includes(fault)));
      return taken;
    },
    /** The commands that have had their first response. */
    acknowledged,
    /** How many queries have been made outside a transaction. Every call that reaches the database starts with one. */
    reads: () => reads,
    game: () => running.game,
    monitor: () => running.monitor,
    services: () => running.services,
    /** Moves the clock on, and does whatever has fallen due. */
    async wait(ms = 0) {
      clock.time += ms;
      await Promise.all(running.services.map(({ delivery }) => delivery.catchUp()));
    },
    /** To just after the changeover at 09:00 UTC, when the results are final. */
    nextDay: (days = 1) => bot.wait(days * DAY - ((clock.time - 9 * HOUR) % DAY) + 5 * SECOND),
    /** From now on nothing that it does is recorded, as if its process had died. */
    kill() {
      running.life.isOver = true;
    },
    async restart(meanwhile?: () => void) {
      await running.stop();
      await Promise.all(stages.map((stage) => stage.disconnected?.()));
      meanwhile?.();
      running = await launch();
    },
  };
  onTestFinished(async () => {
    await running.stop();
    await Promise.all(stages.map((stage) => stage.stop()));
    expect(stages.flatMap((stage) => stage.misdeeds())).toEqual([]);
    expect(faults.filter((fault) => !PROVOKED.test(fault) || BUG.test(fault))).toEqual([]);
  });
  return bot;
}

/** A bot on one platform, and a channel there in which nothing has happened yet. */
export async function playOn<Name extends keyof typeof STAGES>(name: Name, options: Options = {}) {
  const clock = clockAt(options.at);
  const stage = (await STAGES[name]({ now: clock.now })) as Awaited<ReturnType<(typeof STAGES)[Name]>>;
  const bot = await startBot([stage], clock, options);
  const room = stage.room();
  return { bot, stage, room, host: room.host(), ada: room.person('Ada'), bo: room.person('Bo'), cy: room.person('Cy') };
}
