import { withToday } from '../src/chat/boards.ts';
import { buttons, text } from '../src/chat/card.ts';
import { type Context, command, ownZone, toYou } from '../src/chat/command.ts';
import type { Messages, Reply } from '../src/chat/platform.ts';
import { button } from '../src/chat/views/buttons.ts';
import { stopButton } from '../src/chat/views/reminders.ts';
import { choice } from '../src/input/options.ts';
import type { Reading } from '../src/input/problems.ts';
import { LOOKS_LIKE_TIME, readTime } from '../src/input/times.ts';
import { zoneOption } from '../src/input/zones.ts';
import type { ReminderTime } from '../src/sessions/features/reminders/rules.ts';

const OFF = choice(['off', 'stop', 'cancel', 'no', 'none', 'never', 'nunca', 'parar', 'non', 'jamais', 'arrêter']);

/** As in `remind me every day at 6pm`. */
const FILLER = /\b(me|on|at|every ?day|daily|please|todos los d[ií]as|tous les jours)\b/gi;

type When = number | 'off' | 'unchanged';

function readWhen(typed: string): Reading<When> {
  const rest = typed.replace(FILLER, ' ').trim();
  if (!rest) return { value: 'unchanged' };
  const off = OFF.read(rest);
  return 'value' in off ? off : readTime(rest);
}

export const remind = command<{ time?: When; zone?: string }>({
  name: 'remind',
  about: (say) => say.remind.about,
  options: { time: { read: readWhen, looksLike: LOOKS_LIKE_TIME }, zone: zoneOption },
  isOffered: ({ hasDirectMessages }) => hasDirectMessages(),

  async run(context, { time, zone }) {
    const { sessions, seat, say, hasDirectMessages } = context;
    if (!hasDirectMessages()) return { refusal: say.remind.none };
    if (time === 'off') {
      await sessions.stopReminders(seat);
      return show(context, say.remind.off);
    }
    if (typeof time === 'number') return set(context, { time, zone });
    const reminder = await sessions.reminder(seat);
    if (!zone && seat.reminderEnd) await sessions.noteToldOfReminders(seat);
    if (!zone)
      return show(context, reminder ?? (seat.reminderEnd ? say.remind.ended[seat.reminderEnd] : say.remind.off));
    return reminder ? set(context, { time: reminder.time, zone }) : { refusal: say.remind.needsTime };
  },

  async onReminder({ sessions, speak }, { platform, person, action }) {
    const say = await speak(await sessions.stopRemindersOf(platform, person, action.puzzleId ?? 0));
    return toYou(text(say.remind.stopped));
  },
});

/** A zone that they give comes before the one in their profile, where the platform has that. */
const set = withToday<{ time: number; zone?: string }>(async (context, _, { time, zone }) => {
  const { sessions, seat, say, awaitDirectMessages } = context;
  const reminder = await sessions.remindAt(seat, { time, zone: zone ?? (await ownZone(context)) });
  await awaitDirectMessages();
  if (await sessions.reminder(seat)) return show(context, reminder);
  await sessions.noteToldOfReminders(seat);
  return toYou(text(say.remind.cannotStart), buttons(chooseButton(say)));
});

const chooseButton = (say: Messages) => button(say.remind.setTime, 'remind', { time: '' });

/** The reminder, or why there is none. */
function show({ say }: Context, reminder: ReminderTime | string): Reply {
  const { remind } = say;
  const choose = chooseButton(say);
  if (typeof reminder === 'object') {
    return toYou(
      text({ strong: remind.on }, remind.schedule(reminder), remind.toChange),
      buttons(choose, stopButton(say)),
    );
  }
  return toYou(text(reminder, remind.toStart), buttons(choose));
}
