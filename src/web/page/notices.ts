// Builds the notices that answer guesses, reusing chat's sentences where they exist.

import { milestoneLines } from '../../chat/views/lines.ts';
import type { GuessResult } from '../../rules/turns.ts';
import type { Verdict } from '../../rules/verdicts.ts';
import { canSuggest } from '../../sessions/features/suggestions/rules.ts';
import type { Refused } from '../calls.ts';
import { say, textOf, withoutEmoji } from './say.ts';
import { type Guess, type Notice, state } from './state.ts';
import { themeMarkOf } from './theme-words.ts';
import { type RotatedBoard, rotated } from './tracing/cells.ts';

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
  const isShown = puzzleId === state.today?.puzzleId;
  return {
    // The news that the theme is solved takes the place of the verdict's sentence.
    ...(solved ? { headline } : splitHeadline(headline, line)),
    solved,
    suggestion: canSuggest(verdict) ? { word: verdict.word, puzzleId } : undefined,
    themeMark: themeMarkOf(guessed.view, verdict.word),
    language: guessed.view.language,
    tone: toneOf(verdict, guessed),
    milestoneText: milestoneTextOf([guessed]),
    trail: isShown ? trail : undefined,
    found: isShown && 'points' in verdict ? verdict.word : undefined,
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
