import { buttons, card, text } from '../src/chat/card.ts';
import { command, toYou } from '../src/chat/command.ts';
import { asForm } from '../src/chat/forms.ts';
import { withBoard } from '../src/chat/today.ts';
import { guessButton, hintButton, myWordsButton } from '../src/chat/views/buttons.ts';
import { milestoneLines, statusLine } from '../src/chat/views/lines.ts';
import { readGuess } from '../src/input/words.ts';
import type { Messages } from '../src/messages/index.ts';
import type { Verdict } from '../src/rules/verdicts.ts';

export const guess = command<{ words: string[] }>({
  name: 'guess',
  about: (say) => say.guess.about,
  options: { words: { required: true, read: readGuess } },
  shortcut: true,
  countsWords: true,

  form: withBoard<void>(async (context, puzzle) => {
    const { sessions, seat, say } = context;
    const { rows } = await sessions.view(seat, puzzle.id);
    const lastGuess = verdictLines(say, sessions.lastGuess(seat, puzzle.id), rows);
    return asForm(context, card(text(...lastGuess), { kind: 'board', rows }, buttons(guessButton(say, puzzle))));
  }),

  run: withBoard(async ({ sessions, seat, say, call, monitor }, puzzle, { words }) => {
    const guessed = await sessions.guess(seat, puzzle.id, words);
    const { verdicts, view } = guessed;
    for (const { kind } of verdicts) monitor.judged(kind);
    return toYou(
      text(
        ...verdictLines(say, verdicts, view.rows),
        call.lookalike && !isOnBoard(verdicts[0]) ? say.refusals.didYouMean(call.lookalike) : undefined,
      ),
      text(...milestoneLines(say, guessed)),
      { kind: 'board', rows: view.rows, trace: verdicts.findLast((verdict) => 'points' in verdict)?.word },
      text(statusLine(say, view)),
      buttons(guessButton(say, puzzle), hintButton(say, puzzle), myWordsButton(say)),
    );
  }),
});

const isOnBoard = (verdict?: Verdict) => verdict !== undefined && ('points' in verdict || verdict.kind === 'repeat');

/** One line a word. Only the first diagonal gets the advice. */
function verdictLines(say: Messages, verdicts: Verdict[], rows: string[]) {
  const firstDiagonal = verdicts.find(({ kind }) => kind === 'diagonal');
  return verdicts.map((verdict) => {
    const line = say.guess.verdict(verdict, rows);
    return verdict === firstDiagonal ? [...line, say.guess.goStraight] : line;
  });
}
