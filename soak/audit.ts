// Once play has stopped: counts what took place, and runs the checks.
import { sql } from 'kysely';
import type { Db } from '../src/store/db.ts';
import { doublePosts, readPosts, type SeenPost } from './check-posts.ts';
import { lostFinds, matchCalls, untrueReplies } from './check-replies.ts';
import { wrongTotals } from './check-totals.ts';
import { readJournal } from './journal.ts';
import type { Player, Table } from './player.ts';
import type { Guess } from './replies.ts';
import type { Tally } from './tally.ts';

const COUNTED_POSTS = ['daily', 'round', 'result', 'reminder'] as const;

/** The violations of each promise. */
export type Findings = Record<string, string[]>;

export async function audit(db: Db, players: Player[], { guesses, tally }: Table): Promise<Findings> {
  const [journal, posts] = [await readJournal(db), readPosts(players)];
  const calls = matchCalls(guesses, journal);
  for (const guess of guesses) countReplies(tally, guess);
  for (const post of posts) countPost(tally, post);
  await countPuzzles(tally, db);
  return {
    'No acknowledged find is lost': [...lostFinds(calls)],
    'No reply was untrue': [...untrueReplies(calls, journal)],
    'Nothing is posted twice': [...doublePosts(posts)],
    'Totals equal the finds': await wrongTotals(db),
    'Every activity took place': tally.neverHappened().map((activity) => `There were no ${activity}`),
  };
}

function countReplies(tally: Tally, { via, words, replies }: Guess): void {
  if (replies.every(({ kind }) => kind === 'silence')) tally.add('guesses never answered');
  for (const reply of replies) {
    if (reply.kind === 'not-saved') tally.add('replies that nothing was saved');
    if (reply.kind === 'in-doubt') tally.add('replies in doubt');
    if (reply.kind !== 'judged') continue;
    const { scored, repeats } = reply;
    tally.add(`finds acknowledged on ${via}`, scored.length);
    if (repeats.length > 0) tally.add('replies of "already found"');
    if (scored.length + repeats.length < words.length) tally.add('replies that a word did not count');
  }
}

function countPost(tally: Tally, { kind, platform }: SeenPost): void {
  const counted = COUNTED_POSTS.find((one) => one === kind);
  tally.add(counted ? `${counted} posts on ${platform}` : 'other posts');
}

async function countPuzzles(tally: Tally, db: Db): Promise<void> {
  const { rows } = await sql<{ days: number; rounds: number; practices: number }>`
    select count(distinct day) filter (where kind = 'daily') as days,
      count(distinct id) filter (where kind = 'round') as rounds,
      (select count(distinct "puzzleId") from journal.finds where kind = 'practice') as practices
    from results join puzzles on id = "puzzleId"`.execute(db);
  for (const { days, rounds, practices } of rows) {
    tally.add('days played and settled', days);
    tally.add('rounds played and settled', rounds);
    tally.add('practice boards played', practices);
  }
}
