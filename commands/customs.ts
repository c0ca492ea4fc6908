import { buttons, text } from '../src/chat/card.ts';
import { type Context, command, toYou } from '../src/chat/command.ts';
import type { Reply } from '../src/chat/platform.ts';
import { button } from '../src/chat/views/buttons.ts';
import { titleAndClueLines } from '../src/chat/views/lines.ts';
import { readWhichDay } from '../src/input/days.ts';
import { readGrid, readGridUnlessWord } from '../src/input/grids.ts';
import { choice, textOption } from '../src/input/options.ts';
import type { Reading } from '../src/input/problems.ts';
import { readWord } from '../src/input/words.ts';
import type { WhichDay } from '../src/rules/time/days.ts';
import { LONGEST_CLUE, LONGEST_TITLE } from '../src/sessions/features/customs/rules.ts';

interface Values {
  grid?: string[];
  word?: string;
  next?: 'ordinary';
  on?: WhichDay;
  title?: string;
  clue?: string;
}

/** `readWord` skips numbers, so it would silently drop the date in `cake 2027-03-14`. */
const readKeystone = (typed: string): Reading<string> =>
  /\d[-/.]\d/.test(typed) ? { problem: { kind: 'not-one-word' } } : readWord(typed);

/** Reads a grid given without `grid:`. Two rows are too few for a puzzle, so `picnic friday` is a word and a day. */
const readUnnamedGrid = (typed: string): Reading<string[]> =>
  /^\p{L}+[\s,]+\p{L}+$/u.test(typed) ? { problem: { kind: 'not-a-grid' } } : readGridUnlessWord(typed);

const nextOption = choice([
  'ordinary',
  ...['normal', 'cancel', 'clear', 'delete', 'remove', 'undo', 'none', 'off'],
  ...['cancelar', 'cancela', 'borrar', 'annuler', 'annule', 'supprimer'],
]);

/** `custom cancel` cancels. To hide a word that means "cancel" in a board, a host names the option: `word:cancel`. */
const readUnnamed = (typed: string): Reading<string> =>
  'value' in nextOption.read(typed) ? { problem: { kind: 'not-one-word' } } : readKeystone(typed);

export const custom = command<Values>({
  name: 'custom',
  about: (say) => say.customs.about,
  options: {
    grid: { read: readGrid, readUnnamed: readUnnamedGrid, takesPlainWords: true },
    word: { read: readKeystone, readUnnamed, takesPlainWords: true },
    next: { ...nextOption, takesPlainWords: true },
    on: { read: readWhichDay, aliases: ['day', 'date', 'for'] },
    title: { ...textOption(LONGEST_TITLE), needsName: true },
    clue: { ...textOption(LONGEST_CLUE), needsName: true },
  },
  hosts: true,
  slow: true,

  async run(context, { grid, word, next, on, title, clue }) {
    const { sessions, seat, say } = context;
    const from = grid ? { grid } : word && { word };
    if (next) return from || title || clue ? { refusal: say.customs.setOrCancel } : cancel(context, on);
    if (grid && word) return { refusal: say.customs.gridOrWord };
    if (!from) return on || title || clue ? { refusal: say.customs.needsBoard } : list(context);

    const titleAndClue = { title: title || null, clue: clue || null };
    const outcome = await sessions.customs.set(seat, { from, on, ...titleAndClue });
    if (outcome.kind !== 'set') return { refusal: say.customs.fault(outcome) };
    const { opensOn, rows, keystone, hasReplaced } = outcome;
    return toYou(
      text(say.customs.accepted(outcome), hasReplaced && say.customs.replaced, ...titleAndClueLines(say, titleAndClue)),
      { kind: 'board', rows, trace: keystone ?? undefined },
      text(say.customs.unranked),
      buttons(cancelButton(say.customs.cancel, opensOn)),
    );
  },
});

/** The button names its day, so that it cannot cancel a later puzzle once that day's puzzle has opened. */
const cancelButton = (label: string, day: string) => button(label, 'custom', { next: 'ordinary', on: day });

async function cancel({ sessions, seat, say }: Context, on?: WhichDay): Promise<Reply> {
  const { day, wasWaiting, isOrdinary } = await sessions.customs.cancel(seat, on);
  if (on && !wasWaiting) return { refusal: say.customs.noneOn(day) };
  return toYou(text(isOrdinary ? say.customs.cancelled(on ? day : null) : say.customs.passedOn));
}

async function list({ sessions, seat, say }: Context): Promise<Reply> {
  const waiting = await sessions.customs.list(seat);
  return toYou(
    text(waiting.length > 0 && { strong: say.customs.waiting }, ...waiting.map(say.customs.entry)),
    text(say.customs.withWord, say.customs.withGrid, say.customs.withDay),
    buttons(...waiting.map(({ opensOn }) => cancelButton(say.customs.cancelOne(opensOn), opensOn))),
  );
}
