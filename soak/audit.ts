// Once an era's play has stopped: counts what took place, and runs the checks.
import { sql } from 'kysely';
import { refusals } from '../src/messages/en/refusals.ts';
import type { Db } from '../src/store/db/db.ts';
import type { Press } from './buttons.ts';
import { type Boards, isForLostBoard, readBoards, strayPresses, wrongHints } from './check-buttons.ts';
import { readSettings, wrongSettings } from './check-hosts.ts';
import { hasSolvedTheme, hasUsedEarnedHint, readEntries, unearnedHints, wrongPoints } from './check-points.ts';
import { doublePosts, readSeenPosts, readStoredPosts, type SeenPost } from './check-posts.ts';
import { lostFinds, matchCalls, untrueReplies } from './check-replies.ts';
import { wrongTotals } from './check-totals.ts';
import type { Findings } from './findings.ts';
import { readJournal } from './journal.ts';
import { type Guess, hintIn } from './replies.ts';
import type { Member, Table } from './table.ts';
import type { Tally } from './tally.ts';

const COUNTED_POSTS = ['daily', 'round', 'result', 'reminder'] as const;

/** What an era begins with: a new game, or a backup's. */
export const readOpening = async (db: Db) => ({
  boards: await readBoards(db),
  settings: await readSettings(db),
  posts: await readStoredPosts(db),
});

export interface Era {
  members: Member[];
  table: Table;
  opening: Awaited<ReturnType<typeof readOpening>>;
  /** The names of the posts that had fallen due when the bots last caught up. */
  owedPosts: string[];
  /** The names of the Slack posts whose answer never reached their sender. */
  unansweredPosts: Set<string | undefined>;
}

export async function audit(db: Db, era: Era, findings: Findings): Promise<void> {
  const { guesses, presses, hostChanges, tally } = era.table;
  const { boards, settings } = era.opening;
  const journal = await readJournal(db);
  const calls = matchCalls(guesses, journal);
  findings.add('No acknowledged find is lost', lostFinds(calls, journal));
  findings.add('No reply was untrue', untrueReplies(calls, journal));
  findings.add('Buttons act only on their own board', strayPresses(presses, boards));
  findings.add('Hints are stored as they were given', wrongHints(presses, boards, await readBoards(db)));
  const wrong = wrongSettings(settings, hostChanges, await readSettings(db));
  findings.add("Hosts' changes are stored as they were answered", wrong);
  findings.add('Totals equal the finds', await wrongTotals(db));
  const entries = await readEntries(db);
  findings.add('Words score what they are worth', wrongPoints(entries));
  findings.add('Nobody takes more hints than they have earned', unearnedHints(entries));
  auditPosts(era, findings);
  for (const guess of guesses) countReplies(tally, guess);
  for (const press of presses) countPress(tally, press, boards);
}

function auditPosts({ members, table, opening, owedPosts, unansweredPosts }: Era, findings: Findings): void {
  const posts = readSeenPosts(members, table.earlierPosts);
  const sentBefore = opening.posts.filter(({ state }) => state === 'sent').map(({ name }) => name);
  findings.add('Nothing is posted twice', doublePosts(posts, sentBefore));

  // The posts that a backup holds were owed, and checked, before the restore.
  const accountedFor = new Set([...posts, ...opening.posts].map(({ name }) => name));
  for (const name of owedPosts.filter((owed) => !accountedFor.has(owed))) {
    if (unansweredPosts.has(name)) table.tally.add('posts missing after a lost answer on Slack');
    else findings.add('Every post arrives, unless its answer was lost on Slack', [`The post ${name} never arrived`]);
  }
  for (const post of posts) countPost(table.tally, post);
}

function countReplies(tally: Tally, { via, inForm, words, replies }: Guess): void {
  if (replies.every(({ kind }) => kind === 'silence')) tally.add('guesses never answered');
  for (const reply of replies) {
    if (reply.kind === 'not-saved') tally.add('replies that nothing was saved');
    if (reply.kind === 'in-doubt') tally.add('replies in doubt');
    if (reply.kind !== 'judged') continue;
    const { scored, repeats } = reply;
    tally.add(`finds acknowledged on ${via}`, scored.length);
    if (inForm && via !== 'the page') tally.add(`finds acknowledged in a form on ${via}`, scored.length);
    if (repeats.length > 0) tally.add('replies of "already found"');
    if (scored.length + repeats.length < words.length) tally.add('replies that a word did not count');
  }
}

function countPress(tally: Tally, press: Press, restored: Boards): void {
  const { kind, platform, isOnPost, answer } = press;
  if (kind === 'hint' && hintIn(answer)) tally.add(`hints given by a button on ${platform}`);
  if (isOnPost && answer) tally.add(`presses answered on a post on ${platform}`);
  if (!isOnPost && isForLostBoard(press, restored) && answer.includes(refusals.notStored)) {
    tally.add(`presses refused for a board that a restore lost on ${platform}`);
  }
}

function countPost(tally: Tally, { kind, platform }: SeenPost): void {
  const counted = COUNTED_POSTS.find((one) => one === kind);
  tally.add(counted ? `${counted} posts on ${platform}` : 'other posts');
}

/** Of the game as it ends, so without what the restores lost. */
export async function countPuzzles(db: Db, tally: Tally): Promise<void> {
  const { rows } = await sql<{ days: number; rounds: number; practices: number }>`
    select count(distinct day) filter (where kind = 'daily') as days,
      count(distinct id) filter (where kind = 'round') as rounds,
      (select count(distinct "puzzleId") from journal_finds where kind = 'practice') as practices
    from results join puzzles on id = "puzzleId"`.execute(db);
  for (const { days, rounds, practices } of rows) {
    tally.add('days played and settled', days);
    tally.add('rounds played and settled', rounds);
    tally.add('practice boards played', practices);
  }
  const entries = await readEntries(db);
  tally.add('themes solved', entries.filter(hasSolvedTheme).length);
  tally.add('dailies in which a player used an earned hint', entries.filter(hasUsedEarnedHint).length);
}
