import { DAILY_COPY_DAYS, DELETED_CHANNEL_DAYS, OTHER_COPY_DAYS, REMOVED_DAYS } from '../../rules/time/retention.ts';
import type { Line } from '../line.ts';

export const privacy = {
  heading: 'Privacy',
  kept: [
    'Wordtrail cannot read your messages. It receives only its own commands and buttons.',
    'It keeps your user id and display name, the words that you find, your hints, scores and honours, your team, and any reminder that you set. A wrong guess is kept only if you suggest it.',
  ],
  deleted: [
    [{ command: 'forget' }, ' deletes your data.'],
    [
      `A server's or workspace's data is deleted ${REMOVED_DAYS} days after Wordtrail is removed, and a deleted Discord channel's after ${DELETED_CHANNEL_DAYS} days.`,
    ],
    [
      `Wordtrail's own backups keep deleted data for up to ${DAILY_COPY_DAYS} more days, or ${OTHER_COPY_DAYS} after an upgrade or a restore.`,
    ],
  ] as Line[],
  policy: (link: string): Line => [{ link, label: 'Read the full privacy policy' }],
  contact: (contact: string) => `To report a problem: ${contact}`,
};
