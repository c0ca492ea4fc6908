import { buttons, type Card, card, text } from '../src/chat/card.ts';
import { type Context, command, toYou } from '../src/chat/command.ts';
import type { Reply } from '../src/chat/platform.ts';
import { button } from '../src/chat/views/buttons.ts';
import { isTiles, toTiles } from '../src/engine/words/languages.ts';
import { spell } from '../src/engine/words/spelling.ts';
import { readWord } from '../src/input/words.ts';
import { languagesInPlay, type Seat } from '../src/sessions/index.ts';

const SUGGESTIONS_SHOWN = 8;

/** Converts a word to tiles, but keeps an Ñ for as long as any board in play may have that tile. */
const asTiles = (typed: string, seat: Seat) =>
  languagesInPlay(seat).some((language) => isTiles(typed, language)) ? typed : toTiles(typed, seat.language);

export const allow = command<{ word?: string; remove?: string }>({
  name: 'allow',
  about: (say) => say.allow.about,
  options: { word: { read: readWord, takesPlainWords: true }, remove: { read: readWord, takesPlainWords: true } },
  hosts: true,
  slow: true,

  async run(context, { word: typed, remove }) {
    const { sessions, seat, say } = context;
    const word = typed && asTiles(typed, seat);
    const spelled = (tiles: string) => spell(tiles, seat.language);
    if (word && remove) return { refusal: say.allow.oneAtATime };
    if (remove) {
      if (await sessions.allowedWords.remove(seat, remove)) return toYou(text(say.allow.removed(spelled(remove))));
      const wasSuggested = await sessions.suggestions.dismiss(seat, asTiles(remove, seat));
      return wasSuggested
        ? list(context, say.suggestions.dismissed(remove))
        : { refusal: say.allow.notAllowed(spelled(remove)) };
    }
    if (!word) return list(context);
    const outcome = await sessions.allowedWords.add(seat, word);
    if (outcome.kind === 'listed') return toYou(text(say.allow.listed(spelled(word))));
    if (outcome.kind !== 'allowed') return { refusal: say.allow[outcome.kind] };
    const scored = outcome.scoredFor > 0 && say.suggestions.scored(outcome.scoredFor);
    const waiting = await suggestionsCard(context);
    return toYou(text(say.allow.allowed(spelled(word)), scored), ...waiting);
  },
});

async function list(context: Context, sentence?: string): Promise<Reply> {
  const { sessions, seat, say } = context;
  const words = (await sessions.allowedWords.list(seat)).map((word) => spell(word, seat.language));
  const takeBack = words.length > 0 && button(say.allow.takeBack, 'allow', { remove: '' });
  const own = words.length > 0 ? text({ strong: say.allow.heading }, words.join(', ')) : text(say.allow.none);
  return toYou(text(sentence), own, buttons(takeBack), ...(await suggestionsCard(context)));
}

/** The words that players have asked for most, each with a button that allows it. */
async function suggestionsCard({ sessions, seat, say }: Context): Promise<Card> {
  const { heading, entry, more, allow, toDismiss } = say.suggestions;
  const suggestions = await sessions.suggestions.list(seat);
  if (suggestions.length === 0) return [];
  const shown = suggestions.slice(0, SUGGESTIONS_SHOWN);
  const rest = suggestions.length - shown.length;
  return card(
    text(
      { strong: heading },
      ...shown.map(({ word, players }) => entry(word, players)),
      rest > 0 && more(rest),
      toDismiss,
    ),
    buttons(...shown.map(({ word }) => button(allow(word), 'allow', { word }))),
  );
}
