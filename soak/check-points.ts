// Each find's points and each player's hints, against the board. This file shares no rule with the game.
import type { Db } from '../src/store/db/db.ts';
import { splitWords } from '../src/store/schema.ts';

const SCORING_BONUS_WORDS = 5;
const FIRST_HINTS = 3;
const BONUS_WORDS_PER_HINT = 3;

/** One player's finds and hints in one puzzle. */
export type Entry = Awaited<ReturnType<typeof readEntries>>[number];

export async function readEntries(db: Db) {
  const finds = await db.selectFrom('finds').select(['puzzleId', 'playerId', 'word', 'points']).execute();
  const scores = await db
    .selectFrom('scores')
    .innerJoin('puzzles', 'puzzles.id', 'puzzleId')
    .select(['puzzleId', 'playerId', 'hints', 'kind', 'keystone', 'themeWords', 'targets'])
    .execute();
  return scores.map(({ puzzleId, playerId, hints, kind, keystone, themeWords, targets }) => {
    const own = finds.filter((find) => find.puzzleId === puzzleId && find.playerId === playerId);
    const isTarget = (word: string) => splitWords(targets).includes(word);
    return {
      name: `player ${playerId} in puzzle ${puzzleId}`,
      kind,
      /** The keystone and the theme words. */
      themeAnswers: [...splitWords(keystone ?? ''), ...splitWords(themeWords)],
      targetFinds: own.filter(({ word }) => isTarget(word)),
      bonusFinds: own.filter(({ word }) => !isTarget(word)),
      hints: splitWords(hints),
    };
  });
}

export const hasSolvedTheme = ({ themeAnswers, targetFinds }: Entry): boolean =>
  themeAnswers.length > 1 && themeAnswers.every((answer) => targetFinds.some(({ word }) => word === answer));

export const hasUsedEarnedHint = ({ kind, hints }: Entry): boolean => kind === 'daily' && hints.length > FIRST_HINTS;

export function* wrongPoints(entries: Entry[]): Iterable<string> {
  for (const { name, themeAnswers, targetFinds, bonusFinds } of entries) {
    for (const { word, points } of targetFinds) {
      const worth = (word.length - 2) * (themeAnswers.includes(word) ? 2 : 1);
      if (points !== worth) yield `${word} scored ${points} for ${name}, and is worth ${worth}`;
    }
    const points = bonusFinds.reduce((sum, find) => sum + find.points, 0);
    const worth = Math.min(bonusFinds.length, SCORING_BONUS_WORDS);
    if (points !== worth) yield `${bonusFinds.length} bonus words scored ${points} for ${name}, and are worth ${worth}`;
  }
}

export function* unearnedHints(entries: Entry[]): Iterable<string> {
  for (const { name, kind, bonusFinds, hints } of entries) {
    const earned = FIRST_HINTS + Math.floor(bonusFinds.length / BONUS_WORDS_PER_HINT);
    const most = { daily: earned, round: 0, practice: Number.POSITIVE_INFINITY }[kind];
    if (hints.length > most) yield `The ${kind} gave ${hints.length} hints to ${name}, who has earned ${most}`;
  }
}
