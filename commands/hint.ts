import { withBoard } from '../src/chat/boards.ts';
import { buttons, text } from '../src/chat/card.ts';
import { command, toYou } from '../src/chat/command.ts';
import { backButtons, button, guessButton, tiedTo, turnButtons } from '../src/chat/views/buttons.ts';
import { themeProgressLine } from '../src/chat/views/lines.ts';
import { sideHeading } from '../src/chat/views/puzzle.ts';
import { meansAny } from '../src/input/names.ts';
import { choice } from '../src/input/options.ts';
import type { Reading } from '../src/input/problems.ts';
import type { Messages } from '../src/messages/index.ts';
import { KINDS } from '../src/rules/kinds.ts';
import type { PlayerView } from '../src/rules/views.ts';

type Show = 'again' | 'another' | 'more';

const showOption = choice(['again'], ['another', 'new']);
const meansMore = meansAny('more');

/** People type `hint more` because of the button's label. It asks for an ordinary hint. */
const readShow = (typed: string): Reading<Show> => (meansMore(typed) ? { value: 'more' } : showOption.read(typed));

export const hint = command<{ show?: Show }>({
  name: 'hint',
  about: (say) => say.hint.about,
  options: { show: { ...showOption, readUnnamed: readShow } },
  isEveryday: true,

  run: withBoard(async ({ sessions, seat, say }, id, { show }) => {
    const asked = show === 'again' ? undefined : await sessions.hint(seat, id, show === 'another');
    const view = asked ?? (await sessions.view(seat, id));
    const { kind, rows, missingLengths, hint, hintsLeft } = view;
    const heading = sideHeading(say, view, seat.at);
    const hasHints = KINDS[kind].hints !== 'none';
    if (!hasHints || missingLengths.length === 0) {
      const why = hasHints ? say.hint.allFound : say.round.noHints;
      return toYou(text(heading, why), buttons(...turnButtons(say, view), ...backButtons(say, view)));
    }

    const deeper = { ...button(hint ? say.hint.deeper : say.buttons.hint, 'hint'), isEssential: true };
    const another = button(say.hint.another, 'hint', { show: 'another' });
    const hasOthers = hintsLeft !== 0 && hint !== undefined && missingLengths.length > 1;
    const isExhausted = asked?.tookHint === false && hintsLeft !== 0;
    const lines =
      isExhausted && hint
        ? [
            show === 'another' ? say.hint.noOtherWord : say.hint.noMore(hint),
            hasOthers && show !== 'another' && say.hint.offerAnother,
          ]
        : [...(hint ? say.hint.lines(hint) : [show === 'again' && say.hint.noneToShow]), hintsLeftLine(say, view)];
    return toYou(
      text(heading, ...lines),
      text(themeProgressLine(say, view)),
      { kind: 'board', rows },
      buttons(
        tiedTo(view, guessButton(say)),
        hintsLeft !== 0 && !hint?.isLast && tiedTo(view, deeper),
        hasOthers && tiedTo(view, another),
        ...backButtons(say, view),
      ),
    );
  }),
});

function hintsLeftLine(say: Messages, { hint, hintsLeft, bonusWordsToHint }: PlayerView): string {
  if (hintsLeft === 'unlimited') return say.hint.unlimited;
  if (hintsLeft === 0) return say.hint.noneLeft(bonusWordsToHint);
  return hint?.isLast ? say.hint.leftForAnother(hintsLeft) : say.hint.left(hintsLeft);
}
