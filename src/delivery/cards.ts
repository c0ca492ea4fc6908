// The card that each kind of post is drawn with.
import type { Card } from '../chat/card.ts';
import { dailyCard, farewellCard, goalCard } from '../chat/views/daily.ts';
import { greetingCard, reminderCard } from '../chat/views/reminders.ts';
import { resultCard, roundPostCard } from '../chat/views/round.ts';
import type { Messages } from '../messages/index.ts';
import type { PostViews } from '../sessions/index.ts';

interface CardContext {
  say: Messages;
  hasPage: boolean;
  /** The platform's id for the channel whose game the post is about. */
  channel: string;
  now: number;
}

const CARDS: { [Kind in keyof PostViews]: (view: PostViews[Kind], context: CardContext) => Card } = {
  daily: (view, { say, hasPage }) => dailyCard(say, view, hasPage),
  goal: (view, { say, hasPage }) => goalCard(say, view, hasPage),
  farewell: (_view, { say }) => farewellCard(say),
  round: (view, { say, now }) => roundPostCard(say, view, now),
  result: (view, { say }) => resultCard(say, view, 'channel'),
  reminder: (view, { say, channel }) => reminderCard(say, view, channel),
  greeting: (view, { say, channel }) => greetingCard(say, view, channel),
};

export const cardOf = <Kind extends keyof PostViews>(kind: Kind, view: PostViews[Kind], context: CardContext): Card =>
  CARDS[kind](view, context);
