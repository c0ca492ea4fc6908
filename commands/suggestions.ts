import { withBoard } from '../src/chat/boards.ts';
import { type Button, buttons, text } from '../src/chat/card.ts';
import { command, toYou } from '../src/chat/command.ts';
import { backButtons, button, tiedTo, turnButtons } from '../src/chat/views/buttons.ts';
import { toTiles } from '../src/engine/words/languages.ts';
import { readWord } from '../src/input/words.ts';
import type { Messages } from '../src/messages/index.ts';
import type { GuessResult } from '../src/rules/turns.ts';
import { canSuggest } from '../src/sessions/features/suggestions/rules.ts';

const MOST_BUTTONS = 3;

export const suggest = command<{ word: string }>({
  name: 'suggest',
  about: (say) => say.suggestions.about,
  options: { word: { read: readWord, required: true } },
  isUnlisted: true,

  run: withBoard(async ({ sessions, seat, say }, id, { word }) => {
    const outcome = await sessions.suggestions.add(seat, id, word);
    const view = await sessions.view(seat, id);
    const sentence = say.suggestions.outcome(outcome, toTiles(word, view.language));
    return toYou(text(sentence), buttons(...turnButtons(say, view), ...backButtons(say, view)));
  }),
});

/** The Suggest buttons for the reply to a guess. */
export function suggestButtons(say: Messages, { verdicts, view }: GuessResult): Button[] {
  const words = [...new Set(verdicts.filter(canSuggest).map(({ word }) => word))].slice(0, MOST_BUTTONS);
  return words.map((word) => tiedTo(view, button(say.suggestions.button(word), 'suggest', { word })));
}
