// Builds the notices that appear above the board, reusing chat's sentences where they exist.

import { milestoneLines } from '../../chat/views/lines.ts';
import type { Hint } from '../../rules/hints.ts';
import type { GuessResult } from '../../rules/turns.ts';
import type { Verdict } from '../../rules/verdicts.ts';
import { canSuggest } from '../../sessions/features/suggestions/rules.ts';
import type { Refused, Today } from '../calls.ts';
import { type RotatedBoard, rotated } from './cells.ts';
import { say, textOf, withoutEmoji } from './say.ts';
import { type Guess, type Notice, state } from './state.ts';
import { type Mark, themeMarkOf } from './theme-words.ts';

export interface GuessReply {
  guess: Guess;
  reply: GuessResult | Refused;
}

export function guessesNotice(replies: GuessReply[]): Notice {
  const [first] = replies;
  if (replies.length > 1 || !first) return summaryNotice(replies);
  const { guess, reply } = first;
  if (!('refusal' in reply)) return verdictNotice(guess, reply);
  return outcomeOf(first) === 'not-scored' ? { tone: 'refused', text: reply.message } : summaryNotice(replies);
}

function verdictNotice({ trail, puzzleId }: Guess, guessed: GuessResult): Notice {
  const [verdict] = guessed.verdicts;
  if (!verdict) return { tone: 'plain' };
  const line = verdictText(verdict, rotated(guessed.view.rows, state.rotations));
  const headline =
    'points' in verdict && verdict.points > 0 ? `${verdict.spelled} +${verdict.points}` : verdict.spelled;
  const solved = solvedIn([guessed]);
  return {
    // The news that the theme is solved takes the place of the verdict's sentence.
    ...(solved ? { headline } : splitHeadline(headline, line)),
    solved,
    suggestion: canSuggest(verdict) ? { word: verdict.word, puzzleId } : undefined,
    themeMark: themeMarkOf(guessed.view, verdict.word),
    language: guessed.view.language,
    tone: toneOf(verdict, guessed),
    milestoneText: milestoneTextOf([guessed]),
    trail: 'points' in verdict && puzzleId === state.today?.puzzleId ? trail : undefined,
  };
}

/** Returns a verdict's sentence, with rows numbered as they appear on the rotated board. */
function verdictText(verdict: Verdict, { rows, toScreen }: RotatedBoard): string {
  const shown =
    verdict.kind === 'diagonal' ? { ...verdict, from: toScreen(verdict.from), to: toScreen(verdict.to) } : verdict;
  return withoutEmoji(textOf(say.guess.verdict(shown, rows)));
}

/** Splits `line` into a headline and the rest. A line that does not start with `headline` stays whole. */
export const splitHeadline = (headline: string, line: string): Pick<Notice, 'headline' | 'text'> =>
  line.startsWith(headline) ? { headline, text: line.slice(headline.length).replace(/^[\s:,]+/, '') } : { text: line };

function toneOf({ kind }: Verdict, { view, milestones }: GuessResult): Notice['tone'] {
  const isLastTarget = (kind === 'target' || kind === 'theme') && view.missingLengths.length === 0;
  if (kind === 'keystone' || isLastTarget || milestones.includes('theme-solved')) return 'triumph';
  if (kind === 'theme') return 'themed';
  if (kind === 'target') return 'found';
  if (kind === 'bonus') return 'bonus';
  return kind === 'repeat' ? 'plain' : 'refused';
}

/** Returns the theme's link if one of the guesses solved the theme of the board that is still shown. */
function solvedIn(results: GuessResult[]): Notice['solved'] {
  const solving = results.find(({ milestones }) => milestones.includes('theme-solved'));
  return solving && solving.view.id === state.today?.puzzleId ? { link: solving.view.theme?.link } : undefined;
}

/** Describes the milestones of some guesses. If they reached several ranks, only the last is named. */
function milestoneTextOf(results: GuessResult[]): string | undefined {
  const last = results.at(-1);
  const milestones = results.flatMap((result) => result.milestones);
  const lines = last ? milestoneLines(say, { ...last, milestones }) : [];
  return lines.flatMap((line) => (line ? withoutEmoji(line) : [])).join(' ') || undefined;
}

function outcomeOf({ reply }: GuessReply): 'found' | 'not-scored' | 'late' {
  if (!('refusal' in reply)) return reply.verdicts.some((verdict) => 'points' in verdict) ? 'found' : 'not-scored';
  // The server keeps a guess's id only if it was a find, so a duplicate is a find whose first reply was lost.
  if (reply.refusal === 'duplicate') return 'found';
  return reply.refusal === 'closed' ? 'late' : 'not-scored';
}

const spelledGuess = ({ guess, reply }: GuessReply) =>
  ('verdicts' in reply && reply.verdicts[0]?.spelled) || guess.word;

/** Summarises several guesses in one notice: the words that were found, did not score, or came too late. */
function summaryNotice(replies: GuessReply[]): Notice {
  const { sent } = say.page;
  const wordsThatWere = (outcome: ReturnType<typeof outcomeOf>) =>
    replies.filter((entry) => outcomeOf(entry) === outcome).map(spelledGuess);
  const [found, notScored, late] = [wordsThatWere('found'), wordsThatWere('not-scored'), wordsThatWere('late')];
  const sentences = [
    found.length > 0 && sent.found(found),
    notScored.length > 0 && sent.notScored(notScored),
    late.length > 0 && sent.late(late),
  ];
  const judged = replies.flatMap(({ reply }) => ('refusal' in reply ? [] : reply));
  const tones = judged.flatMap((guessed) => guessed.verdicts.map((verdict) => toneOf(verdict, guessed)));
  return {
    tone: tones.includes('triumph') ? 'triumph' : found.length > 0 ? 'found' : 'refused',
    headline: late.length === replies.length ? sent.tooLate : sent.heading(replies.length),
    text: sentences.filter(Boolean).join(' '),
    milestoneText: milestoneTextOf(judged),
    solved: solvedIn(judged),
  };
}

/** Returns a notice if, since the last poll, a round has begun or ended, or the shown round has its results. */
export function roundNotice(before: Today, { view, round, offered }: Today): Notice | undefined {
  const { page } = say;
  if (offered && offered.id !== before.offered?.id) return { tone: 'plain', text: page.round.begun(offered.number) };
  if (before.offered && !offered) return { tone: 'plain', text: say.round.over(before.offered.number) };
  if (view.kind !== 'round' || !round?.result || before.round?.result) return undefined;
  const { top, you = top.find(({ isYou }) => isYou), players } = round.standings;
  if (!you) return { tone: 'plain', text: say.round.over(round.number) };
  return {
    tone: you.place === 1 ? 'triumph' : 'plain',
    headline: say.recap.place(you.place, Math.max(players, you.place)),
    text: `${say.round.over(round.number)} ${page.round.youScored(you.points)}`,
  };
}

/** Returns a hint's known letters with a dot for each of the others, such as ET••. */
export const hintPattern = ({ letters, length }: Hint): string => letters.padEnd(length, '•');

export const hintMark = ({ isOnTheme }: Hint): Mark | undefined => (isOnTheme ? 'on-theme' : undefined);

export function hintSentences(hint: Hint, { toScreen }: RotatedBoard): string[] {
  const more = hint.more && 'end' in hint.more ? { end: toScreen(hint.more.end) } : hint.more;
  return say.hint.sentences({ ...hint, start: toScreen(hint.start), more });
}
