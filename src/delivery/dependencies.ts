import type { Monitor } from '../chat/monitor.ts';
import type { Platform } from '../chat/platform.ts';
import type { Game, Outbox } from '../sessions/index.ts';

/** What one platform's delivery is given. It has no database: the timetable and the outbox make every query. */
export interface DeliveryDependencies extends Pick<Game, 'now' | 'timetable'> {
  outbox: Outbox;
  platform: Platform;
  monitor: Monitor;
  /** The web page is on, so posts have a button that opens it. */
  hasPage: boolean;
  /** How long a post waits for its pictures to upload. */
  uploadsMs?: number;
}
