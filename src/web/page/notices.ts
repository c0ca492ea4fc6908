// What to say above the board, in chat's words wherever chat has them.
import { milestoneLines } from '../../chat/views/lines.ts';
import type { Hint } from '../../rules/hints.ts';
import type { GuessResult } from '../../rules/turns.ts';
import type { Verdict } from '../../rules/verdicts.ts';
import type { Refused, Today } from '../calls.ts';
import { type Turned, turned } from './cells.ts';
import { say, textOf, withoutEmoji } from './say.ts';
import { type Notice, state, type Traced } from './state.ts';

export interface Answered {
  traced: Traced;
  reply: GuessResult | Refused;
}

export function answersNotice(answers: Answered[]): Notice {
  const [first] = answers;
  if (answers.length > 1 || !first) return summary(answers);
  const { traced, reply } = first;
  if ('refusal' in reply)
    return fateOf(first) === 'not-scored' ? { tone: 'refused', text: reply.message } : summary(answers);
  return verdictNotice(traced, reply);
}

function verdictNotice({ trail, puzzleId }: Traced, guessed: GuessResult): Notice {
  const [verdict] = guessed.verdicts;
  if (!verdict) return { tone: 'plain' };
  const line = verdictText(verdict, turned(guessed.view.rows, state.turns));
  const head = 'points' in verdict && verdict.points > 0 ? `${verdict.word} +${verdict.points}` : verdict.word;
  return {
    ...headed(head, line),
    language: guessed.view.language,
    tone: toneOf(verdict, guessed),
    news: newsOf([guessed]),
    trail: 'points' in verdict && puzzleId === state.today?.puzzleId ? trail : undefined,
  };
}

/** Rows are counted as they stand on the screen. */
function verdictText(verdict: Verdict, { rows, toScreen }: Turned): string {
  const shown =
    verdict.kind === 'diagonal' ? { ...verdict, from: toScreen(verdict.from), to: toScreen(verdict.to) } : verdict;
  return withoutEmoji(textOf(say.guess.verdict(shown, rows)));
}

/** Sets a line's opening apart, if that is how it opens. */
export const headed = (head: string, line: string): Pick<Notice, 'head' | 'text'> =>
  line.startsWith(head) ? { head, text: line.slice(head.length).replace(/^[\s:,]+/, '') } : { text: line };

function toneOf({ kind }: Verdict, { view }: GuessResult): Notice['tone'] {
  if (kind === 'keystone' || (kind === 'target' && view.missingLengths.length === 0)) return 'triumph';
  if (kind === 'target') return 'found';
  if (kind === 'bonus') return 'bonus';
  return kind === 'repeat' ? 'plain' : 'refused';
}

/** Of several new ranks, only the last is news. */
function newsOf(all: GuessResult[]): string | undefined {
  const last = all.at(-1);
  const lines = last ? milestoneLines(say, { ...last, milestones: all.flatMap(({ milestones }) => milestones) }) : [];
  return lines.flatMap((line) => (line ? withoutEmoji(line) : [])).join(' ') || undefined;
}

function fateOf({ reply }: Answered): 'found' | 'not-scored' | 'late' {
  if (!('refusal' in reply)) return reply.verdicts.some((verdict) => 'points' in verdict) ? 'found' : 'not-scored';
  // Only a find is remembered as done, so this one scored and its answer was lost.
  if (reply.refusal === 'duplicate') return 'found';
  return reply.refusal === 'closed' ? 'late' : 'not-scored';
}

function summary(answers: Answered[]): Notice {
  const { sent } = say.page;
  const wordsThatWere = (fate: ReturnType<typeof fateOf>) =>
    answers.filter((answer) => fateOf(answer) === fate).map(({ traced }) => traced.word);
  const [found, notScored, late] = [wordsThatWere('found'), wordsThatWere('not-scored'), wordsThatWere('late')];
  const sentences = [
    found.length > 0 && sent.found(found),
    notScored.length > 0 && sent.notScored(notScored),
    late.length > 0 && sent.late(late),
  ];
  const judged = answers.flatMap(({ reply }) => ('refusal' in reply ? [] : reply));
  const isTriumph = judged.some((guessed) => guessed.verdicts.some((one) => toneOf(one, guessed) === 'triumph'));
  return {
    tone: isTriumph ? 'triumph' : found.length > 0 ? 'found' : 'refused',
    head: late.length === answers.length ? sent.tooLate : sent.heading(answers.length),
    text: sentences.filter(Boolean).join(' '),
    news: newsOf(judged),
  };
}

/** News of a round since the last poll: that one has begun or ended, or how the one that is shown came out. */
export function roundNotice(before: Today, { view, round, offered }: Today): Notice | undefined {
  const { page } = say;
  if (offered && offered.id !== before.offered?.id) return { tone: 'plain', text: page.round.begun(offered.number) };
  if (before.offered && !offered) return { tone: 'plain', text: say.round.over(before.offered.number) };
  if (view.kind !== 'round' || !round?.result || before.round?.result) return undefined;
  const { top, you = top.find(({ isYou }) => isYou), players } = round.standings;
  if (!you) return { tone: 'plain', text: say.round.over(round.number) };
  return {
    tone: you.place === 1 ? 'triumph' : 'plain',
    head: say.recap.place(you.place, Math.max(players, you.place)),
    text: `${say.round.over(round.number)} ${page.round.youScored(you.points)}`,
  };
}

/** ET•• */
export const hintPattern = ({ letters, length }: Hint): string => letters.padEnd(length, '•');

export function hintSentences(hint: Hint, { toScreen }: Turned): string[] {
  const more = hint.more && 'end' in hint.more ? { end: toScreen(hint.more.end) } : hint.more;
  return say.hint.sentences({ ...hint, start: toScreen(hint.start), more });
}
