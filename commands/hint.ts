import { buttons, text } from '../src/chat/card.ts';
import { command, toYou } from '../src/chat/command.ts';
import { choice } from '../src/chat/options.ts';
import { withPuzzle } from '../src/chat/playing.ts';
import { guessButton, hintButton, MY_WORDS } from '../src/chat/views/buttons.ts';
import { hintLines } from '../src/chat/views/hint.ts';
import { count } from '../src/chat/views/phrases.ts';
import { positionOf, takeHint } from '../src/game/hints.ts';

export const hint = command<{ show?: 'again' | 'another' }>({
  name: 'hint',
  summary: 'A nudge toward a word, at no cost in points',
  options: {
    show: choice('The same hint again, or another word', [
      ['again', 'same', 'current'],
      ['another', 'another word', 'new', 'skip'],
    ]),
  },

  run: withPuzzle(async ({ game, seat }, puzzle, { show }) => {
    const { progress, hint, hintsLeft, targetsToNextHint } =
      show === 'again' ? await positionOf(game, seat, puzzle) : await takeHint(game, seat, puzzle, show === 'another');
    if (progress.missing.length === 0)
      return toYou(text('You found every word. There is nothing left to hint.'), buttons(MY_WORDS));

    const balance =
      hintsLeft > 0
        ? `${count(hintsLeft, 'hint')} left${hint?.more ? ', for another word' : ''}.`
        : `No hints left. Find ${count(targetsToNextHint, 'more word')} to earn one.`;
    const deeper = { ...hintButton(puzzle), label: hint ? 'Tell me more' : 'Hint' };
    const another = { label: 'Another word', action: { ...deeper.action, options: { show: 'another' } } };
    return toYou(
      text(...(hint ? hintLines(hint) : [show === 'again' && 'You have no hint to show again.']), balance),
      { kind: 'board', rows: puzzle.rows },
      buttons(
        guessButton(puzzle),
        hintsLeft > 0 && !hint?.more && deeper,
        hintsLeft > 0 && hint !== undefined && progress.missing.length > 1 && another,
        MY_WORDS,
      ),
    );
  }),
});
