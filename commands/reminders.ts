import { postOf } from '../src/chat/action.ts';
import { withToday } from '../src/chat/boards.ts';
import { buttons, text } from '../src/chat/card.ts';
import { type Context, command, ownZone, toYou } from '../src/chat/command.ts';
import type { Messages, Reply } from '../src/chat/platform.ts';
import { button } from '../src/chat/views/buttons.ts';
import { stopButton } from '../src/chat/views/reminders.ts';
import { meansAny, patternOf, valueWords } from '../src/input/names.ts';
import type { Reading } from '../src/input/problems.ts';
import { LOOKS_LIKE_TIME, readTime } from '../src/input/times.ts';
import { zoneOption } from '../src/input/zones.ts';
import type { ReminderTime } from '../src/sessions/features/reminders/rules.ts';

const meansOff = meansAny('off', 'cancel', 'no', 'none', 'never');

const FILLER = new RegExp(`(?<!\\p{L})${patternOf(valueWords('please'))}(?!\\p{L})`, 'giu');

type When = number | 'off' | 'unchanged';

function readWhen(typed: string): Reading<When> {
  const rest = typed.replace(FILLER, ' ').trim();
  if (!rest) return { value: 'unchanged' };
  return meansOff(rest) ? { value: 'off' } : readTime(rest);
}

export const remind = command<{ time?: When; zone?: string }>({
  name: 'remind',
  about: (say) => say.reminders.about,
  options: { time: { read: readWhen, looksLike: LOOKS_LIKE_TIME }, zone: zoneOption },
  isOffered: ({ hasDirectMessages }) => hasDirectMessages(),

  async run(context, { time, zone }) {
    const { sessions, seat, say, hasDirectMessages } = context;
    if (!hasDirectMessages()) return { refusal: say.reminders.none };
    if (time === 'off') {
      await sessions.reminders.stop(seat);
      return show(context, say.reminders.off);
    }
    if (typeof time === 'number') return set(context, { time, zone });
    const reminder = await sessions.reminders.current(seat);
    if (zone) return reminder ? set(context, { time: reminder.time, zone }) : { refusal: say.reminders.needsTime };
    const ended = sessions.reminders.whyEnded(seat);
    if (ended) await sessions.reminders.markTold(seat);
    return show(context, reminder ?? (ended ? say.reminders.ended[ended] : say.reminders.off));
  },

  async runWithoutSeat({ sessions, speak }, { platform, person, action }) {
    if (!['reminder', 'greeting'].includes(postOf(action)?.kind ?? '')) return undefined;
    const say = await speak(await sessions.reminders.stopFromMessage(platform, person, action.puzzleId ?? 0));
    return toYou(text(say.reminders.stopped));
  },

  // Tells the player, once, that their reminders have ended. `/remind` says so itself, and `/forget` need not.
  async footnote({ sessions, seat, call, say, monitor }) {
    const ended = sessions.reminders.whyEnded(seat);
    if (!ended || ['remind', 'forget'].includes(call.action.command)) return undefined;
    const { platform } = seat.channelKey;
    await sessions.reminders.markTold(seat).catch((error) => monitor.failed(platform, 'reminder', error));
    return text([say.reminders.ended[ended], ' ', ...say.reminders.toRestart]);
  },
});

/** Starts the player's reminders, in the zone that they typed or else the zone in their profile. */
const set = withToday<{ time: number; zone?: string }>(async (context, _, { time, zone }) => {
  const { sessions, seat, say, awaitDirectMessages } = context;
  const reminder = await sessions.reminders.start(seat, { time, zone: zone ?? (await ownZone(context)) });
  await awaitDirectMessages();
  if (await sessions.reminders.current(seat)) return show(context, reminder);
  await sessions.reminders.markTold(seat);
  return toYou(text(say.reminders.cannotStart), buttons(chooseButton(say)));
});

const chooseButton = (say: Messages) => button(say.reminders.setTime, 'remind', { time: '' });

/** Shows the player's reminder or, given a string, the sentence that says why they have none. */
function show({ say }: Context, reminder: ReminderTime | string): Reply {
  const { reminders } = say;
  if (typeof reminder === 'string') return toYou(text(reminder, reminders.toStart), buttons(chooseButton(say)));
  const schedule = text({ strong: reminders.on }, reminders.schedule(reminder), reminders.toChange);
  return toYou(schedule, buttons(chooseButton(say), stopButton(say)));
}
