// What reached the channels and inboxes, as the platforms hold it.
import { decodeAction, postOf } from '../src/chat/action.ts';
import type { PlatformName } from './plan.ts';
import type { Player } from './player.ts';

export interface SeenPost {
  platform: PlatformName;
  channel: string;
  kind: string;
  /** A daily's number, or else the puzzle's id. */
  puzzle?: number;
}

/** A post's buttons say what it is, and of which puzzle. */
export function readPosts(players: Player[]): SeenPost[] {
  const chats = new Map(
    players.flatMap(({ chat, place, person }) =>
      [place.channel, chat.inboxOf(person)].map((id) => [id, chat] as const),
    ),
  );
  return [...chats].flatMap(([channel, chat]) =>
    chat.postsIn(channel).map(([button = '']) => {
      const action = decodeAction(button);
      const kind = postOf(action)?.kind ?? 'unmarked';
      return { platform: chat.name, channel, kind, puzzle: action.puzzle ?? action.puzzleId };
    }),
  );
}

/** Nobody asks for a post again, so a puzzle has at most one of each kind in any channel. */
export function* doublePosts(posts: SeenPost[]): Iterable<string> {
  const seen = new Set<string>();
  for (const { platform, channel, kind, puzzle } of posts) {
    const name = `The ${kind} post of puzzle ${puzzle} in ${platform} channel ${channel}`;
    if (puzzle === undefined) yield `A message in ${platform} channel ${channel} does not say which post it is`;
    else if (seen.has(name)) yield `${name} was posted again`;
    seen.add(name);
  }
}
