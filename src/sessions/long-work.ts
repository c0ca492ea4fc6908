import { setTimeout as sleep } from 'node:timers/promises';

/**
 * Pauses between the steps of a long job, so that guesses are not held up. SQLite's queries are synchronous, so nothing
 * else runs until the job pauses, and a guess needs several passes of the event loop.
 */
export const yieldToGuesses = (): Promise<void> => sleep(5);
