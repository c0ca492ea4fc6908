import { setTimeout as sleep } from 'node:timers/promises';

/**
 * For between the steps of long work. SQLite's queries never wait, so nothing else runs until the work pauses, and a guess
 * needs several turns of the event loop.
 */
export const yieldToGuesses = (): Promise<void> => sleep(5);
