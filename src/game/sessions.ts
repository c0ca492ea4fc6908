import { Grid } from '../search/grid.ts';
import { readAllowed } from '../store/allowed.ts';
import type { Channel } from '../store/channels.ts';
import { type Find, insertFinds, readFinds } from '../store/finds.ts';
import { markPostStale, queuePost } from '../store/posts.ts';
import { lockUnsettled, type Puzzle, readPuzzleAt } from '../store/puzzles.ts';
import type { Db } from '../store/schema.ts';
import type { Game } from './game.ts';
import { openPuzzle } from './opening.ts';
import { isPosting } from './posting.ts';
import { type Progress, pointsOf, progressOf } from './scoring.ts';
import type { Seat } from './seats.ts';
import { teamGain } from './team.ts';
import { isAnswer, type Judgement, judge, score, type Verdict } from './verdicts.ts';

/** The puzzle that is open in a channel at a time, opened now if nobody has asked for it yet. */
export async function puzzleAt(game: Game, channel: Channel, time: number): Promise<Puzzle> {
  const puzzle = await readPuzzleAt(game.db.read, channel.id, time);
  if (puzzle) return puzzle;
  const opening =
    game.opening.get(channel.id) ?? openPuzzle(game, channel, time).finally(() => game.opening.delete(channel.id));
  game.opening.set(channel.id, opening);
  await opening;
  return puzzleAt(game, channel, time);
}

export interface Judged {
  kind: 'judged';
  verdicts: Verdict[];
  before: Progress;
  after: Progress;
  reachedGoal: boolean;
}

type Guessed = Judged | { kind: 'throttled'; waitMs: number } | { kind: 'closed' };

/** Resolves only once every new find is committed. */
export async function guess(game: Game, seat: Seat, puzzle: Puzzle, words: string[], at: number): Promise<Guessed> {
  const waitMs = game.throttle(seat.playerId, words.length, at);
  if (waitMs > 0) return { kind: 'throttled', waitMs };

  const judgements = await judgeAll(game, puzzle, words);
  const entry = { puzzleId: puzzle.id, playerId: seat.playerId };
  const record = async (db: Db): Promise<Judged> => {
    const earlier = await readFinds(db, entry);
    const { verdicts, added } = score(puzzle, earlier, judgements);
    const finds = [...earlier, ...added];
    if (added.length > 0) await insertFinds(db, entry, added, pointsOf(finds), at);
    const reachedGoal = await creditTeam(db, seat.channel, puzzle, added, at);
    return {
      kind: 'judged',
      verdicts,
      before: progressOf(puzzle, earlier),
      after: progressOf(puzzle, finds),
      reachedGoal,
    };
  };
  // A guess with no answer in it writes nothing, so it need not queue behind those that do.
  const judged = judgements.some(isAnswer)
    ? await game.db.write(async (tx) => ((await lockUnsettled(tx, puzzle.id)) ? record(tx) : undefined))
    : await record(game.db.read);
  if (!judged) return { kind: 'closed' };
  game.lastGuess.set(seat.playerId, { puzzleId: puzzle.id, verdicts: judged.verdicts });
  return judged;
}

async function judgeAll(game: Game, puzzle: Puzzle, words: string[]): Promise<Judgement[]> {
  const grid = new Grid(puzzle.rows);
  const judgements = words.map((word) => judge(puzzle, grid, word));
  if (judgements.every(({ kind }) => kind !== 'unlisted')) return judgements;
  const allowed = await readAllowed(game.db.read, puzzle.channelId);
  return judgements.map((one) =>
    one.kind === 'unlisted' && allowed.includes(one.word) ? { ...one, kind: 'bonus' } : one,
  );
}

/** Brings the channel's posts up to date with new finds. Returns whether they reached the team goal. */
async function creditTeam(tx: Db, channel: Channel, puzzle: Puzzle, added: Find[], at: number): Promise<boolean> {
  const targets = added.map(({ word }) => word).filter((word) => puzzle.targets.includes(word));
  const gain = await teamGain(tx, puzzle, targets);
  if (gain !== 'none' || targets.some((word) => word === puzzle.keystone)) await markPostStale(tx, puzzle.id);
  if (gain === 'goal' && isPosting(channel))
    await queuePost(tx, { puzzleId: puzzle.id, kind: 'goal', sequence: 0 }, at);
  return gain === 'goal';
}
