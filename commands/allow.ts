import { buttons, text } from '../src/chat/card.ts';
import { command, toYou } from '../src/chat/command.ts';
import { button } from '../src/chat/views/buttons.ts';
import { isTiles, toTiles } from '../src/engine/words/languages.ts';
import { spell } from '../src/engine/words/spelling.ts';
import { readWord } from '../src/input/words.ts';
import { languagesInPlay, type Seat } from '../src/sessions/index.ts';

/** Converts a word to tiles, but keeps an Ñ for as long as any board in play may have that tile. */
const asTiles = (typed: string, seat: Seat) =>
  languagesInPlay(seat).some((language) => isTiles(typed, language)) ? typed : toTiles(typed, seat.language);

export const allow = command<{ word?: string; remove?: string }>({
  name: 'allow',
  about: (say) => say.allow.about,
  options: { word: { read: readWord, takesPlainWords: true }, remove: { read: readWord, takesPlainWords: true } },
  hosts: true,
  slow: true,

  async run({ sessions, seat, say }, { word: typed, remove }) {
    const word = typed && asTiles(typed, seat);
    const spelled = (tiles: string) => spell(tiles, seat.language);
    if (word && remove) return { refusal: say.allow.oneAtATime };
    if (remove) {
      const wasAllowed = await sessions.allowedWords.remove(seat, remove);
      return wasAllowed
        ? toYou(text(say.allow.removed(spelled(remove))))
        : { refusal: say.allow.notAllowed(spelled(remove)) };
    }
    if (word) {
      const replies = {
        allowed: toYou(text(say.allow.allowed(spelled(word)))),
        listed: toYou(text(say.allow.listed(spelled(word)))),
        blocked: { refusal: say.allow.blocked },
        full: { refusal: say.allow.full },
      };
      return replies[await sessions.allowedWords.add(seat, word)];
    }
    const words = await sessions.allowedWords.list(seat);
    if (words.length === 0) return toYou(text(say.allow.none));
    const takeBack = button(say.allow.takeBack, 'allow', { remove: '' });
    return toYou(text({ strong: say.allow.heading }, words.map(spelled).join(', ')), buttons(takeBack));
  },
});
