import type { Receiver } from '@slack/bolt';
import type { Platform } from '../../chat/platform.ts';
import type { ClientFor } from './api.ts';

/** What differs between Socket Mode, for one workspace, and HTTP, for many. */
export interface Connection extends Pick<Platform, 'checkSettings' | 'start' | 'stop' | 'isUp' | 'cutOff' | 'routes'> {
  receiver: Receiver;
  clientFor: ClientFor;
}
