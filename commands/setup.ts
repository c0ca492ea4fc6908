import { text } from '../src/chat/card.ts';
import { type Context, command, toYou } from '../src/chat/command.ts';
import { postOutcomeLine } from '../src/chat/views/lines.ts';
import { choice } from '../src/input/options.ts';
import { readTime } from '../src/input/times.ts';
import { readZone, suggestZones } from '../src/input/zones.ts';
import type { Chosen } from '../src/sessions/index.ts';

export const setup = command<Chosen>({
  name: 'setup',
  about: (say) => say.setup.about,
  options: {
    time: { read: readTime },
    zone: { read: readZone, suggest: suggestZones },
    days: choice(['daily', 'every day', 'all'], ['weekdays', 'weekday', 'workdays', 'mon-fri']),
    size: choice([4, '4x4', '4×4'], [5, '5x5', '5×5'], [6, '6x6', '6×6']),
    posts: choice(['on', 'yes', 'true'], ['off', 'no', 'false', 'pause']),
  },
  hosts: true,
  claimsChannel: true,
  slow: true,

  async run(context, chosen) {
    const { sessions, seat, say, awaitPost } = context;
    const settings = await sessions.setUp(seat, await withOwnZone(context, chosen));
    const outcome = settings.hasStarted ? await awaitPost(seat.channel.id) : undefined;

    const state = settings.isOn ? say.setup.on : say.setup.off;
    return toYou(
      text(outcome && postOutcomeLine(say, outcome)),
      text(
        { strong: outcome?.kind === 'refused' ? say.setup.paused : state },
        say.setup.schedule(settings.size, settings),
        say.setup.next(settings.nextOpensAt),
        settings.isOn ? say.setup.toChange : say.setup.toResume,
      ),
    );
  },
});

/** A first setup that names no zone takes the host's own, where the platform knows it. */
async function withOwnZone({ call, seat }: Context, chosen: Chosen): Promise<Chosen> {
  if (chosen.zone || seat.channel.posts !== null) return chosen;
  const zone = readZone((await call.profile()).zone ?? '');
  return 'value' in zone ? { ...chosen, zone: zone.value } : chosen;
}
