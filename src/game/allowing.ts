import { deleteAllowed, insertAllowed, readAllowed } from '../store/allowed.ts';
import { type Channel, lockChannel } from '../store/channels.ts';
import { kindOf } from '../words/lexicon.ts';
import type { Game } from './game.ts';

/** As many of the longest words as fit in one message. */
export const MOST_ALLOWED = 200;

export async function allowWord(game: Game, channel: Channel, word: string) {
  const kind = kindOf(word);
  if (kind) return kind === 'blocked' ? 'blocked' : 'listed';
  return game.db.write(async (tx) => {
    await lockChannel(tx, channel.id);
    const allowed = await readAllowed(tx, channel.id);
    if (allowed.length >= MOST_ALLOWED && !allowed.includes(word)) return 'full';
    await insertAllowed(tx, channel.id, word);
    return 'allowed';
  });
}

/** Whether the word had been allowed. Points already scored with it stand. */
export const disallowWord = (game: Game, channel: Channel, word: string): Promise<boolean> =>
  game.db.write((tx) => deleteAllowed(tx, channel.id, word));

export const allowedWords = (game: Game, channel: Channel): Promise<string[]> => readAllowed(game.db.read, channel.id);
