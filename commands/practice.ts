import { onSideBoard, showBoard, withToday } from '../src/chat/boards.ts';
import { type Context, command, toYou } from '../src/chat/command.ts';
import type { Reply } from '../src/chat/platform.ts';
import { puzzleCard } from '../src/chat/views/puzzle.ts';
import type { Size } from '../src/engine/designer/rules.ts';
import { meansAny } from '../src/input/names.ts';
import { readWhichDaily, sizeBesideNumber } from '../src/input/numbers.ts';
import { choice } from '../src/input/options.ts';
import type { Reading } from '../src/input/problems.ts';
import type { WhichDaily } from '../src/rules/time/days.ts';
import type { PracticeWanted } from '../src/sessions/features/practice/index.ts';

const meansReveal = meansAny('reveal');
const meansNewBoard = meansAny('new', 'another', 'new board');

const readSizeOrNew = (typed: string): Reading<Size | 'usual'> =>
  meansNewBoard(typed) ? { value: 'usual' } : sizeBesideNumber.read(typed);

export const practice = command<{ puzzle?: WhichDaily; size?: Size | 'usual'; reveal?: 'yes' }>({
  name: 'practice',
  about: (say) => say.practice.about,
  options: {
    puzzle: { read: readWhichDaily, looksLike: /./ },
    size: { ...sizeBesideNumber, readUnnamed: readSizeOrNew },
    // Only words such as `reveal` work without the option's name, so that a stray `yes` cannot end a practice.
    reveal: {
      ...choice(['yes', 'reveal']),
      readUnnamed: (typed) => (meansReveal(typed) ? { value: 'yes' } : { problem: { kind: 'not-a-puzzle', typed } }),
    },
  },
  isEveryday: true,

  async run(context, { puzzle, size, reveal }) {
    const { sessions, seat, say, call } = context;
    const { puzzleId } = call.action;
    if (puzzle !== undefined && size) return { refusal: say.practice.puzzleOrSize };
    if (!reveal) return puzzleId === undefined ? start(context, { puzzle, size }) : resume(context, puzzleId);

    if (puzzle !== undefined || size) return { refusal: say.practice.revealAlone };
    const id = puzzleId ?? (await sessions.practice.latest(seat))?.id;
    return id === undefined ? { refusal: say.practice.nothingToReveal } : resume(context, id, true);
  },
});

const start = withToday<PracticeWanted>(async (context, _, wanted) =>
  showBoard(context, await context.sessions.practice.start(context.seat, wanted)),
);

const resume = (context: Context, id: number, reveals = false): Promise<Reply> =>
  onSideBoard(context, id, async () => {
    const { sessions, seat, say, page } = context;
    let view = await sessions.view(seat, id);
    if (!view.settled && reveals) view = await sessions.reveal(seat, id);
    if (!view.settled) await sessions.openBoard(seat, id);
    return toYou(...puzzleCard(say, view, seat.at, page !== undefined));
  });
