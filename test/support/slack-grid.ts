// The built binary on Enterprise Grid: the workspaces T2 and T3 can join the organisation E1, and share the channel C1.
import { sql } from 'kysely';
import { DAY } from './bot.ts';
import { gameDatabaseUrl } from './databases.ts';
import { guessAs, seatOf, withGame } from './seed.ts';
import { slackOverHttp } from './slack-http.ts';

export async function slackGrid() {
  const table = await slackOverHttp(await gameDatabaseUrl());
  const { stage, slack, env } = table;
  const room = stage.room({ team: 'T2', channel: 'C1' });
  slack.channels.get('C1')?.sharedWith.push('T3');
  const type = async (team: string, text: string) =>
    (await slack.command({ team, user: `U-${team}`, command: '/wordtrail', text })).reply?.text;
  const join = () => {
    for (const team of ['T2', 'T3']) slack.joinEnterprise(team, 'E1');
  };
  /** As the first release stored it: under the workspace, with no word of its organisation. */
  const playIn = (space: string, words: string[], { setsUp = false } = {}) =>
    withGame(env.DATABASE_URL, Date.now, async (game) => {
      const [channelKey, person] = [
        { platform: 'slack', space, channel: 'C1' },
        { id: `U-${space}`, name: space },
      ];
      await guessAs(game, channelKey, person, words);
      if (setsUp) await game.sessions.settings.setUp(await seatOf(game, channelKey, person), { size: 6 });
    });
  const rows = async (name: string) =>
    (await table.stored())
      .split('\n')
      .flatMap((line) => (line.includes(`"table":"${name}"`) ? JSON.parse(line).row : []));
  /** Each channel that has a game, and whether it is on its way to being deleted. */
  const games = () =>
    withGame(env.DATABASE_URL, Date.now, async ({ db }) => {
      const stored = await db.read
        .selectFrom('channels')
        .innerJoin('spaces', 'spaces.id', 'channels.spaceId')
        .select(['channels.externalId', 'removedAt', 'deletedAt', 'paused'])
        .where('setAside', '=', 0)
        .execute();
      const states = stored.map(({ externalId, removedAt, deletedAt, paused }) => [
        externalId,
        removedAt || deletedAt ? 'going' : (paused ?? 'kept'),
      ]);
      return Object.fromEntries(states);
    });
  /** Ages every stored time that the daily check and the deletions go by. */
  const passDays = (days: number) =>
    withGame(env.DATABASE_URL, Date.now, ({ db }) =>
      db.write(async (tx) => {
        const earlier = (column: string) => sql<number>`${sql.ref(column)} - ${days * DAY}`;
        await tx
          .updateTable('spaces')
          .set({ removedAt: earlier('removedAt'), checkedAt: 0 })
          .execute();
        await tx
          .updateTable('channels')
          .set({ deletedAt: earlier('deletedAt') })
          .execute();
      }),
    );
  return { ...table, room, type, join, playIn, rows, games, passDays };
}
