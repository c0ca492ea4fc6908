import { dailyButton } from '../src/chat/boards.ts';
import { buttons, text } from '../src/chat/card.ts';
import { command, toYou } from '../src/chat/command.ts';
import { defineButton } from '../src/chat/views/buttons.ts';
import * as definitions from '../src/engine/words/definitions.ts';
import { type Language, toTiles } from '../src/engine/words/languages.ts';
import { kindOf } from '../src/engine/words/lexicon.ts';
import { respell } from '../src/engine/words/spelling.ts';
import { readSpelledWord } from '../src/input/words.ts';
import { languagesInPlay } from '../src/sessions/index.ts';

export const define = command<{ word: string }>({
  name: 'define',
  about: (say) => say.define.about,
  options: { word: { required: true, read: readSpelledWord } },

  async run(context, { word: typed }) {
    const { say, seat } = context;
    const isWordIn = (language: Language) => kindOf(toTiles(typed, language), language);
    const language = languagesInPlay(seat).find(isWordIn) ?? seat.language;
    const word = toTiles(typed, language);
    if (kindOf(word, language) === 'blocked') return { refusal: say.define.blocked };
    const spelled = respell(typed, language);
    const found = definitions.define(spelled, language);
    return toYou(
      text(found ? say.define.meaning(spelled, found) : say.define.unknown(spelled, language)),
      buttons(dailyButton(context), defineButton(say)),
    );
  },
});
