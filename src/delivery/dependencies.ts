import type { Monitor } from '../chat/monitor.ts';
import type { Platform } from '../chat/platform.ts';
import type { Game, Outbox } from '../sessions/index.ts';

/** What one platform's delivery is given. There is no database: the timetable and the outbox do all reading and writing. */
export interface DeliveryDependencies extends Pick<Game, 'now' | 'timetable'> {
  outbox: Outbox;
  platform: Platform;
  monitor: Monitor;
  /** Posts offer the board in a browser. */
  hasPage: boolean;
  /** How long a post waits for its pictures. */
  uploadsMs?: number;
}
