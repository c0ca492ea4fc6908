import { text } from '../src/chat/card.ts';
import { type Context, command, ownZone, toYou } from '../src/chat/command.ts';
import { postOutcomeLine } from '../src/chat/views/lines.ts';
import { sizeOption } from '../src/input/numbers.ts';
import { choice } from '../src/input/options.ts';
import { readTime } from '../src/input/times.ts';
import { zoneOption } from '../src/input/zones.ts';
import type { Chosen } from '../src/sessions/index.ts';

const dayRanges = (firsts: string[], lasts: string[]) =>
  firsts.flatMap((first) =>
    lasts.flatMap((last) => ['-', 'to', 'through', 'thru'].map((to) => `${first} ${to} ${last}`)),
  );

const MONDAY_TO_FRIDAY = dayRanges(['monday', 'mon', 'm'], ['friday', 'fri', 'f']);
const MONDAY_TO_SUNDAY = dayRanges(['monday', 'mon'], ['sunday', 'sun']);
const WORKDAYS = [
  'weekday',
  'every weekday',
  'on weekdays',
  'weekdays only',
  'workdays',
  'working days',
  'business days',
];

export const setup = command<Chosen>({
  name: 'setup',
  about: (say) => say.setup.about,
  options: {
    time: { read: readTime, aliases: ['at', 'hour'], looksLike: /^\d/ },
    zone: zoneOption,
    days: {
      ...choice(['daily', 'every day', 'all', ...MONDAY_TO_SUNDAY], ['weekdays', ...WORKDAYS, ...MONDAY_TO_FRIDAY]),
      looksLike: /day|week|^(mon|tue|wed|thu|fri|sat|sun)\b/i,
    },
    size: sizeOption,
    posts: choice(['on', 'yes', 'true', 'resume'], ['off', 'no', 'false', 'pause', 'stop']),
    rounds: {
      ...choice(
        ['anyone', 'everyone', 'all', 'on', 'yes'],
        ['hosts', 'host', 'hosts only', 'admins'],
        ['off', 'no', 'none', 'nobody'],
      ),
      added: 'named',
    },
  },
  hosts: true,
  claimsChannel: true,
  slow: true,

  async run(context, chosen) {
    const { sessions, seat, say, call, awaitPost } = context;
    const settings = await sessions.setUp(seat, await withOwnZone(context, chosen));
    const rounds = say.setup.rounds(settings.rounds);
    if (!settings.isOn) {
      return toYou(
        text({ strong: say.setup.off }, say.setup.whileOff(settings.size, settings), rounds, say.setup.toResume),
      );
    }
    const outcome = settings.hasStarted ? await awaitPost(seat.channel.id) : undefined;
    return toYou(
      text(outcome && postOutcomeLine(say, outcome, call.invite)),
      text(
        { strong: outcome?.kind === 'refused' ? say.setup.paused : say.setup.on },
        say.setup.schedule(settings.size, settings),
        say.setup.next(settings.nextOpensAt),
        rounds,
        say.setup.toChange,
      ),
    );
  },
});

/** A first setup that names no zone takes the host's own, where the platform knows it. */
async function withOwnZone(context: Context, chosen: Chosen): Promise<Chosen> {
  if (chosen.zone || context.seat.channel.posts !== null) return chosen;
  const zone = await ownZone(context);
  return zone ? { ...chosen, zone } : chosen;
}
