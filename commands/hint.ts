import { buttons, text } from '../src/chat/card.ts';
import { command, toYou } from '../src/chat/command.ts';
import { withBoard } from '../src/chat/today.ts';
import { guessButton, hintButton, myWordsButton } from '../src/chat/views/buttons.ts';
import { choice } from '../src/input/options.ts';
import type { Messages } from '../src/messages/index.ts';
import type { PlayerView } from '../src/rules/views.ts';

export const hint = command<{ show?: 'again' | 'another' }>({
  name: 'hint',
  about: (say) => say.hint.about,
  options: { show: choice(['again', 'same', 'current'], ['another', 'another word', 'new', 'skip']) },

  run: withBoard(async ({ sessions, seat, say }, puzzle, { show }) => {
    const view =
      show === 'again'
        ? await sessions.view(seat, puzzle.id)
        : await sessions.hint(seat, puzzle.id, show === 'another');
    const { rows, missingLengths, hint, hintsLeft } = view;
    if (missingLengths.length === 0) return toYou(text(say.hint.allFound), buttons(myWordsButton(say)));

    const deeper = { ...hintButton(say, puzzle), label: hint ? say.hint.deeper : say.buttons.hint };
    const another = { label: say.hint.another, action: { ...deeper.action, options: { show: 'another' } } };
    return toYou(
      text(...(hint ? say.hint.lines(hint) : [show === 'again' && say.hint.noneToShow]), balance(say, view)),
      { kind: 'board', rows },
      buttons(
        guessButton(say, puzzle),
        hintsLeft > 0 && !hint?.more && deeper,
        hintsLeft > 0 && hint !== undefined && missingLengths.length > 1 && another,
        myWordsButton(say),
      ),
    );
  }),
});

function balance(say: Messages, { hint, hintsLeft, targetsToNextHint }: PlayerView): string {
  if (hintsLeft === 0) return say.hint.noneLeft(targetsToNextHint);
  return hint?.more ? say.hint.leftForAnother(hintsLeft) : say.hint.left(hintsLeft);
}
