import type { Messages } from '../../messages/index.ts';
import type { ReminderTime, ReminderView } from '../../sessions/features/reminders/rules.ts';
import { type Button, buttons, type Card, card, text } from '../card.ts';
import { button } from './buttons.ts';

export const stopButton = (say: Messages): Button => button(say.reminders.stop, 'remind', { time: 'off' });

export const greetingCard = (say: Messages, when: ReminderTime, channel: string): Card =>
  card(text(say.reminders.greeting(when, channel)), buttons(stopButton(say)));

export function reminderCard(say: Messages, { number, closesAt, streak, isLast }: ReminderView, channel: string): Card {
  const { reminders } = say;
  const lines = [reminders.waiting(number, channel), reminders.closes(closesAt), reminders.streak(streak)];
  return card(text(...lines, isLast && reminders.last), buttons(stopButton(say)));
}
