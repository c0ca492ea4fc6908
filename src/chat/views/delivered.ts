import type { Line } from '../card.ts';
import type { Delivered } from '../command.ts';

const POST = { command: 'post' };

export const pausedLine = (remedy: string): Line => [`⚠️ Daily posts are paused. ${remedy} Then use `, POST, '.'];

export function deliveredLine(delivered: Delivered): Line {
  switch (delivered.kind) {
    case 'posted':
      return ["Today's board is posted."];
    case 'delayed':
      return ["Today's board is delayed, and will be posted as soon as it can be."];
    case 'unknown':
      return ["Today's board was sent, but not confirmed. If you cannot see it, use ", POST, '.'];
    case 'failed':
      return ["⚠️ Today's board was not accepted, perhaps by a moderation filter. To try again, use ", POST, '.'];
    case 'refused':
      return [`⚠️ Wordtrail cannot post here. ${delivered.remedy} Then use `, POST, '.'];
  }
}
