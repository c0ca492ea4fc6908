// The built binary with its page turned on, both stand-ins, and a channel on each whose puzzle is known.
import { join } from 'node:path';
import type { Board } from '../../src/engine/designer/solver.ts';
import type { Puzzle } from '../../src/rules/puzzle.ts';
import { bothStages, started } from './binary.ts';
import { type Env, freePort, shiftedClock } from './child.ts';
import { tempFolder } from './folders.ts';
import { channelKeyOf, SEAT, seatOf, withGame } from './seed.ts';

/** A Monday, six hours and a half before the changeover. */
const OPENED = Date.parse('2026-03-02T02:30Z');

export async function servedGame(board: Board = SEAT, more: Env = {}) {
  let clock = shiftedClock(OPENED);
  const now = () => clock.now();
  const { discord, slack, env: stages } = await bothStages(now);
  const rooms = { Discord: discord.room(), Slack: slack.room() };
  const PORT = await freePort();
  const env = {
    ...stages,
    DATABASE_URL: join(tempFolder(), 'wordtrail.db'),
    PORT,
    PUBLIC_URL: `http://127.0.0.1:${PORT}`,
    ...more,
  };
  const channelKeys = [channelKeyOf('discord', rooms.Discord), channelKeyOf('slack', rooms.Slack)];
  await withGame(
    env.DATABASE_URL,
    now,
    async (game) => {
      for (const channelKey of channelKeys)
        await game.sessions.today(await seatOf(game, channelKey, { id: 'founder' }));
    },
    board,
  );

  let child = await started({ ...env, ...clock.env });
  return {
    rooms,
    stages: { Discord: discord, Slack: slack },
    env,
    log: () => child.output.stderr,
    /** Changes the stored puzzles, to give a fixed board a language, or a host's title and clue. */
    editPuzzles: (changes: Partial<Pick<Puzzle, 'language' | 'title' | 'clue'>>) =>
      withGame(env.DATABASE_URL, now, ({ db }) => db.write((tx) => tx.updateTable('puzzles').set(changes).execute())),
    async stop() {
      await child.kill();
      await slack.disconnected?.();
    },
    async startAgain(laterMs = 0) {
      clock = shiftedClock(now() + laterMs);
      child = await started({ ...env, ...clock.env });
    },
  };
}
