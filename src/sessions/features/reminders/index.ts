// Reminders: asking for them, and deciding on each that falls due. `delivery` sends them as it does any post.

import type { Language } from '../../../engine/words/languages.ts';
import { languageOf, scheduleOf } from '../../../rules/channel.ts';
import { GRACE_MS } from '../../../rules/puzzle.ts';
import { readChannel } from '../../../store/channels.ts';
import type { Parts } from '../../dependencies.ts';
import { claim, type DueWork } from '../../outbox/claims.ts';
import { isTooLate, type PostKind } from '../../outbox/kinds.ts';
import type { Dailies } from '../../play/dailies.ts';
import { readTotalsSoFar } from '../../results/results.ts';
import { type Person, type Seat, writeOnce } from '../../seats/calls.ts';
import {
  canBePlayed,
  findReminderKey,
  lockReminder,
  nextDueReminder,
  queueGreeting,
  queueReminder,
  type ReminderKey,
  readReminder,
  updateReminder,
  writeReminder,
} from './queries.ts';
import { fallDue, isTooLateFor, MOST_UNPLAYED, type Reminder, type ReminderView, skipped, turnedOn } from './rules.ts';

const NOT_OFF: Reminder['state'][] = ['on', 'unplayed', 'refused'];

const keyOf = ({ channel, playerId }: Seat): ReminderKey => ({ channelId: channel.id, playerId });

export function createReminders(parts: Parts, { open, today }: Dailies) {
  const { db, now, defaults } = parts;

  const totalsOf = async ({ channelId, playerId }: ReminderKey) =>
    (await readTotalsSoFar(db.read, channelId, [playerId]))(playerId);
  const turnOff = (key: ReminderKey, from: Reminder['state'][]) =>
    db.write((tx) => updateReminder(tx, key, from, { state: 'off' }));

  async function ifOn(key: ReminderKey): Promise<Reminder | undefined> {
    const reminder = await readReminder(db.read, key);
    return reminder?.state === 'on' ? reminder : undefined;
  }

  const asking = {
    reminder: (seat: Seat) => ifOn(keyOf(seat)),

    async remindAt(seat: Seat, { time, zone }: { time: number; zone?: string }): Promise<Reminder> {
      const daily = await today(seat);
      return writeOnce(parts, seat, async (tx) => {
        const before = await lockReminder(tx, keyOf(seat));
        const when = { time, zone: zone ?? before?.zone ?? scheduleOf(seat.channel, defaults).zone };
        const reminder = turnedOn(when, before, seat.at);
        await writeReminder(tx, keyOf(seat), reminder);
        if (before?.state !== 'on') await queueGreeting(tx, daily.id, seat.playerId);
        return reminder;
      });
    },

    stopReminders: (seat: Seat) => turnOff(keyOf(seat), NOT_OFF),

    async stopRemindersOf(platform: string, person: Person, puzzleId: number): Promise<Language> {
      const key = await findReminderKey(db.read, platform, person.id, puzzleId);
      if (!key) return defaults.language;
      await turnOff(key, NOT_OFF);
      return languageOf(await readChannel(db.read, key.channelId), defaults);
    },

    noteToldOfReminders: (seat: Seat) => turnOff(keyOf(seat), ['unplayed', 'refused']),
  };

  /** Moves the reminder on to its next day, and queues today's in the same commit. */
  async function remind(key: ReminderKey): Promise<void> {
    const daily = (await canBePlayed(db.read, key.channelId)) ? await open(key.channelId) : undefined;
    const { through } = await totalsOf(key);
    await db.write(async (tx) => {
      const before = await lockReminder(tx, key);
      if (before?.state !== 'on') return;
      if (!daily) return writeReminder(tx, key, skipped(before, now()));
      const { reminder, sends } = fallDue(before, daily.number, through, now());
      await writeReminder(tx, key, reminder);
      // No sooner than the daily post is due, so that it can go first.
      if (sends) await queueReminder(tx, daily.id, key.playerId, Math.max(now(), daily.opensAt + GRACE_MS));
    });
  }

  const dueWork: DueWork = {
    lanes: 2,
    async claim(platform) {
      const key = await claim(parts, platform, nextDueReminder, (tx, due, dueAt) =>
        updateReminder(tx, due, ['on'], { dueAt }),
      );
      return key && (() => remind(key));
    },
  };

  const onEnding: PostKind<unknown>['onEnding'] = async (tx, { channelId, playerId }, { kind }) => {
    if (playerId && kind !== 'dropped') await updateReminder(tx, { channelId, playerId }, ['on'], { state: 'refused' });
  };

  const reminder: PostKind<ReminderView> = {
    onEnding,
    async view(post, puzzle) {
      if (post.playerId === null || isTooLate(post, puzzle, now())) return undefined;
      const { channelId, number, closesAt } = puzzle;
      const key = { channelId, playerId: post.playerId };
      const [reminder, { through, streak }] = [await ifOn(key), await totalsOf(key)];
      if (!reminder || through >= number || isTooLateFor(reminder, now())) return undefined;
      return { number, closesAt, streak, isLast: reminder.unplayed >= MOST_UNPLAYED };
    },
  };

  /** The first direct message, sent when reminders are turned on. It shows at once whether they can arrive. */
  const greeting: PostKind<Reminder> = {
    onEnding,
    isUrgent: true,
    async view(post, puzzle) {
      if (post.playerId === null || isTooLate(post, puzzle, now())) return undefined;
      return ifOn({ channelId: post.channelId, playerId: post.playerId });
    },
  };

  return { asking, dueWork, posts: { reminder, greeting } };
}
