import { IDLE_LIMIT } from '../../rules/channel.ts';
import { hasReachedGoal, type TeamProgress } from '../../rules/team-goal.ts';
import type { Line } from '../line.ts';
import { count, dateOf, findersNeeded, HOW_TO_JOIN, listOf, nameOf, WHAT_NOT_TO_DO } from './phrases.ts';

/** The sentences of a daily's posts: its board, its results and its team goal. */
export const daily = {
  title: (number: number) => `Wordtrail ${number}`,
  heading: (number: number, day: string): Line => [{ strong: `Wordtrail ${number}` }, ` · ${dateOf(day)}`],
  howToPlay: `${HOW_TO_JOIN} ${WHAT_NOT_TO_DO} Press Guess to play: only you see your words.`,
  howToPlayWithPage: `${HOW_TO_JOIN} ${WHAT_NOT_TO_DO} Press Open board to trace them, or Guess to type them: only you see your words.`,
  shortRule: 'Join tiles up, down, left or right: no diagonals.',
  playing: (players: number) => (players > 0 ? `${players} playing so far.` : 'Nobody has played yet.'),
  boardAlt: (rows: string[]) =>
    `Today's board. ${rows.map((row, index) => `Row ${index + 1}: ${[...row].join(' ')}.`).join(' ')}`,
  closes: (targets: number, time: number): Line => [`${count(targets, 'word')} to find. Closes `, { time }, '.'],
  teamGoal(meter: string, team: TeamProgress) {
    const tally = hasReachedGoal(team) ? `reached, with ${team.covered}` : `${team.covered} of ${team.goal}`;
    return `Team goal: ${meter} ${tally} words${findersNeeded(team)}`;
  },
  keystone(isHostsWord: boolean, length: number, finders: (string | null)[]) {
    const what = isHostsWord ? `your host's word, of ${length} letters` : 'the longest word';
    return `🗝️ Keystone (${what}): ${finders.length > 0 ? `found by ${listOf(finders.map(nameOf), 5)}` : 'not found yet'}`;
  },
  results: (number: number) => `Results of Wordtrail ${number}`,
  unfound: (words: string[]) => `Nobody found: ${words.join(', ')}`,
  weekWon: (names: (string | null)[], points: number) =>
    `👑 Last week was won by ${listOf(names.map(nameOf), 3)}, with ${count(points, 'point')}.`,
  monthWon: (names: (string | null)[], points: number) =>
    `🏅 Last month was won by ${listOf(names.map(nameOf), 3)}, with ${count(points, 'point')}.`,
  trailCaption: (keystone: string) => `Last time: ${keystone}`,
  trailAlt: (number: number, keystone: string) =>
    `The board of Wordtrail ${number}, with the trail of its keystone, ${keystone}.`,
  goalReached: (number: number, team: TeamProgress): Line => [
    '🎉 ',
    { strong: 'Team goal reached!' },
    ` Together you have covered ${team.covered} of the ${team.targets} words in Wordtrail ${number}${findersNeeded(team)}.`,
  ],
  farewell: `Nobody has played the last ${IDLE_LIMIT} puzzles, so the daily posts have stopped. Play to bring them back.`,
};
