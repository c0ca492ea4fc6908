import { dailyButton, withToday } from '../src/chat/boards.ts';
import { buttons, text } from '../src/chat/card.ts';
import { type Context, command, toYou } from '../src/chat/command.ts';
import type { Reply } from '../src/chat/platform.ts';
import { button } from '../src/chat/views/buttons.ts';
import { standingLines } from '../src/chat/views/standings.ts';
import { teamButtons } from '../src/chat/views/teams.ts';
import { meansAny } from '../src/input/names.ts';
import { type Option, textOption } from '../src/input/options.ts';
import { LONGEST_LINE } from '../src/input/words.ts';
import { keyOf, LONGEST_TEAM_NAME, readTeamList, type Team, teamsMeant } from '../src/sessions/features/teams/rules.ts';

const meansNone = meansAny('off', 'no', 'none', 'leave');
const meansJoin = meansAny('start');

export const team = command<{ name?: string }>({
  name: 'team',
  about: (say) => say.teams.about,
  options: { name: textOption(LONGEST_TEAM_NAME) },

  run: withToday(async (context, _, { name }) => {
    const { sessions, seat, say } = context;
    const { teams, own } = sessions.teams.choice(seat);
    if (teams.length === 0) return toYou(text(say.teams.none));
    if (!name) return show(context, own, own ? say.teams.youPlayFor(own.name) : say.teams.offer);

    // `off` leaves a team, and is not short for Office, unless it is a team's whole name.
    const isLeaving = meansNone(name) && !teams.some((one) => keyOf(one.name) === keyOf(name));
    const [, verb = '', rest = ''] = /^(\S+) (.+)/.exec(name) ?? [];
    const readings = isLeaving ? [] : [name, ...(meansJoin(verb) ? [rest] : [])];
    const matches = readings.map((typed) => teamsMeant(teams, typed)).find(({ length }) => length > 0) ?? [];
    const [chosen = null] = matches;
    const namesOf = (some: Team[]) => some.map((one) => one.name);
    if (matches.length > 1) return { refusal: say.teams.several(name, namesOf(matches)) };
    if (!chosen && !isLeaving) return { refusal: say.teams.unknown(name, namesOf(teams)) };
    if (chosen?.id === own?.id) return show(context, own, own ? say.teams.already(own.name) : say.teams.left);

    const held = await sessions.teams.join(seat, chosen);
    const done = chosen ? say.teams.joined(chosen.name) : say.teams.left;
    return show(context, chosen ?? undefined, held ? `${done} ${say.teams.fromNext(held.name)}` : done);
  }),
});

async function show(context: Context, own: Team | undefined, sentence: string): Promise<Reply> {
  const { sessions, seat, say } = context;
  const table = await sessions.teams.leaderboard(seat, 'week', 1, own ?? null);
  const heading = { strong: `${say.leaderboard.titles.teams} · ${say.leaderboard.periods.week}` };
  return toYou(
    text(sentence, say.teams.scoring),
    text(heading, ...standingLines(say, table, 'you', 'teams')),
    buttons(...teamButtons({ teams: sessions.teams.choice(seat).teams, own })),
    buttons(dailyButton(context), button(say.teams.otherPeriods, 'leaderboard', { of: 'teams' })),
  );
}

/** The `teams` option of `setup`. It keeps line ends, which may separate the names. */
export const teamsOption: Option<string> = {
  needsName: true,
  read: (typed) => (typed.length > LONGEST_LINE ? { problem: { kind: 'line-too-long' } } : { value: typed }),
};

/** Reads the names that a host gave `setup`, or says why they are refused. `off` gives no names. */
export async function readTeams(
  { sessions, seat, say }: Context,
  typed: string,
): Promise<string[] | { refusal: string }> {
  const names = meansNone(typed) && !typed.includes(',') ? [] : readTeamList(typed);
  if ('kind' in names) return { refusal: say.teams.fault(names) };
  return (await sessions.teams.givesAway(seat, names)) ? { refusal: say.teams.fault({ kind: 'giveaway' }) } : names;
}
