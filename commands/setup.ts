import { text } from '../src/chat/card.ts';
import { command, toYou } from '../src/chat/command.ts';
import { choice } from '../src/chat/options.ts';
import { deliveredLine } from '../src/chat/views/delivered.ts';
import { scheduleOf } from '../src/game/opening.ts';
import { configure, type Settings } from '../src/game/settings.ts';
import { formatTime, readTime } from '../src/game/times.ts';
import { readZone, suggestZones } from '../src/game/zones.ts';

export const setup = command<Settings>({
  name: 'setup',
  summary: 'Turn on daily posts, or see and change the settings',
  options: {
    time: { about: 'When each puzzle opens, such as 9am', read: readTime },
    zone: { about: 'A city or time zone, such as New York', read: readZone, suggest: suggestZones },
    days: choice('Which days get a new puzzle', [
      ['daily', 'every day', 'all'],
      ['weekdays', 'weekday', 'workdays', 'mon-fri'],
    ]),
    size: choice('Tiles along each side', [
      [4, '4x4', '4×4'],
      [5, '5x5', '5×5'],
      [6, '6x6', '6×6'],
    ]),
    posts: choice('Off pauses the daily post', [
      ['on', 'yes', 'true'],
      ['off', 'no', 'false', 'pause'],
    ]),
  },
  hosts: true,
  slow: true,

  async run({ game, call, seat, awaitPost }, chosen) {
    const ownZone =
      seat.channel.posts === null && !chosen.zone ? readZone((await call.profile()).zone ?? '') : undefined;
    const settings = ownZone && 'value' in ownZone ? { ...chosen, zone: ownZone.value } : chosen;
    const { channel, puzzle, started } = await configure(game, seat.channel.id, settings, call.person.id);
    const delivered = started ? await awaitPost(puzzle) : undefined;

    const { time, zone, days } = scheduleOf(game, channel);
    const when = `${days === 'daily' ? 'every day' : 'on weekdays'} at ${formatTime(time)} ${zone}`;
    const state = delivered?.kind === 'refused' ? 'paused' : channel.posts;
    return toYou(
      text(delivered && deliveredLine(delivered)),
      text(
        { strong: `Daily posts are ${state}.` },
        `A new ${channel.size}×${channel.size} puzzle opens ${when}.`,
        ['The next opens ', { time: puzzle.closesAt }, '.'],
        channel.posts === 'off'
          ? ['Everyone can still play. To resume the posts: ', { command: 'setup posts:on' }]
          : ['To change it, for example: ', { command: 'setup time:8:30 zone:London days:weekdays' }],
      ),
    );
  },
});
