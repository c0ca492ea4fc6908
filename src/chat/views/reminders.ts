import type { Messages } from '../../messages/index.ts';
import type { ReminderTime, ReminderView } from '../../sessions/features/reminders/rules.ts';
import { type Button, buttons, type Card, card, text } from '../card.ts';
import { button } from './buttons.ts';

export const stopButton = (say: Messages): Button => button(say.remind.stop, 'remind', { time: 'off' });

export const greetingCard = (say: Messages, when: ReminderTime, channel: string): Card =>
  card(text(say.remind.greeting(when, channel)), buttons(stopButton(say)));

export function reminderCard(say: Messages, { number, closesAt, streak, isLast }: ReminderView, channel: string): Card {
  const { remind } = say;
  return card(
    text(remind.waiting(number, channel), remind.closes(closesAt), remind.streak(streak), isLast && remind.last),
    buttons(stopButton(say)),
  );
}
