import { buttons, text } from '../src/chat/card.ts';
import { command, toYou } from '../src/chat/command.ts';
import { button, MY_WORDS } from '../src/chat/views/buttons.ts';
import { readWord } from '../src/game/reading.ts';
import * as definitions from '../src/words/definitions.ts';
import { kindOf } from '../src/words/lexicon.ts';

export const define = command<{ word: string }>({
  name: 'define',
  summary: 'What a word means',
  options: { word: { about: 'The word to look up', required: true, read: readWord } },

  async run(_, { word }) {
    if (kindOf(word) === 'blocked') return { refusal: "That one is not in this game's word list." };
    const found = definitions.define(word);
    const wiktionary = { label: 'Wiktionary', link: `https://en.wiktionary.org/wiki/${word.toLowerCase()}` };
    return toYou(
      text(
        found
          ? [{ strong: word }, `${found.base === word ? '' : `, from ${found.base}`}: ${found.meaning}.`]
          : [`There is no definition of ${word} here. Try `, wiktionary, '.'],
      ),
      buttons(MY_WORDS, button('Define a word', 'define')),
    );
  },
});
