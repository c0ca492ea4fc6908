import { withToday } from '../src/chat/boards.ts';
import { buttons, text } from '../src/chat/card.ts';
import { type Context, command, toYou } from '../src/chat/command.ts';
import type { Reply } from '../src/chat/platform.ts';
import { button } from '../src/chat/views/buttons.ts';
import { stopButton } from '../src/chat/views/reminder.ts';
import { choice } from '../src/input/options.ts';
import type { Reading } from '../src/input/problems.ts';
import { readTime } from '../src/input/times.ts';
import { readExactZone, zoneOption } from '../src/input/zones.ts';
import type { ReminderTime } from '../src/rules/reminders.ts';

const OFF = choice(['off', 'stop', 'cancel', 'no', 'none', 'never']);

function readTimeOrOff(typed: string): Reading<number | 'off'> {
  const off = OFF.read(typed);
  return 'value' in off ? off : readTime(typed);
}

export const remind = command<{ time?: number | 'off'; zone?: string }>({
  name: 'remind',
  about: (say) => say.remind.about,
  options: { time: { read: readTimeOrOff, aliases: ['at', 'me', 'me at'], looksLike: /^\d|^on$/i }, zone: zoneOption },
  isOffered: ({ hasDirectMessages }) => hasDirectMessages(),

  async run(context, { time, zone }) {
    const { sessions, seat, say, hasDirectMessages } = context;
    if (!hasDirectMessages()) return { refusal: say.remind.none };
    if (time === 'off') {
      await sessions.stopReminders(seat);
      return show(context, undefined);
    }
    if (time !== undefined) return set(context, { time, zone });
    const reminder = await sessions.reminder(seat);
    if (!zone) return show(context, reminder);
    return reminder ? set(context, { time: reminder.time, zone }) : { refusal: say.remind.needsTime };
  },

  async onReminder({ sessions, say }, { platform, person, action }) {
    await sessions.stopRemindersOf(platform, person, action.puzzleId ?? 0);
    return toYou(text(say.remind.stopped));
  },
});

/** A zone that they give comes before the one in their profile, where the platform has that. */
const set = withToday<{ time: number; zone?: string }>(async (context, _, { time, zone }) => {
  const own = zone ? undefined : readExactZone((await context.call.profile()).zone ?? '');
  const when = { time, zone: own && 'value' in own ? own.value : zone };
  return show(context, await context.sessions.remindAt(context.seat, when));
});

function show({ say, seat }: Context, reminder?: ReminderTime): Reply {
  const { remind } = say;
  const choose = button(remind.setTime, 'remind', { time: '' });
  if (reminder) {
    return toYou(
      text({ strong: remind.on }, remind.schedule(reminder), remind.toChange),
      buttons(choose, stopButton(say)),
    );
  }
  return toYou(text(seat.reminderEnd ? remind.ended[seat.reminderEnd] : remind.off, remind.toStart), buttons(choose));
}
