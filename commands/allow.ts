import { buttons, text } from '../src/chat/card.ts';
import { command, toYou } from '../src/chat/command.ts';
import { button } from '../src/chat/views/buttons.ts';
import { allowedWords, allowWord, disallowWord, MOST_ALLOWED } from '../src/game/allowing.ts';
import { readWord } from '../src/game/reading.ts';

export const allow = command<{ word?: string; remove?: string }>({
  name: 'allow',
  summary: 'Accept a missing word in this channel',
  options: {
    word: { about: 'The word to accept as a bonus word', read: readWord },
    remove: { about: 'An allowed word to take back', read: readWord },
  },
  hosts: true,
  slow: true,

  async run({ game, seat: { channel } }, { word, remove }) {
    if (word && remove) return { refusal: 'Allow or take back one word at a time.' };
    if (remove) {
      const wasAllowed = await disallowWord(game, channel, remove);
      if (!wasAllowed) return { refusal: `${remove} is not one of this channel's own words.` };
      return toYou(text(`${remove} no longer counts here. Points already scored with it stand.`));
    }
    if (word) {
      const replies = {
        allowed: toYou(text(`${word} is a bonus word in this channel from now on.`)),
        listed: toYou(text(`${word} is in the word list already.`)),
        blocked: { refusal: 'That word is blocked, and cannot be allowed.' },
        full: { refusal: `A channel can have ${MOST_ALLOWED} words of its own. Take one back first.` },
      };
      return replies[await allowWord(game, channel, word)];
    }
    const words = await allowedWords(game, channel);
    if (words.length === 0)
      return toYou(text(['This channel has no words of its own. To add one: ', { command: 'allow word:…' }]));
    return toYou(
      text({ strong: "This channel's own words" }, words.join(', ')),
      buttons(button('Take one back', 'allow', { remove: '' })),
    );
  },
});
