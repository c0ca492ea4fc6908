// Which board a command is for.

import type { Kind } from '../rules/kinds.ts';
import type { PuzzleHeading } from '../rules/puzzle.ts';
import { openedBy, Refusal, runningRound } from '../sessions/index.ts';
import { type Button, buttons, card, text } from './card.ts';
import { type Context, toYou } from './command.ts';
import type { Reply } from './platform.ts';
import { button, joinButton, myWordsButton, tiedTo, todayButton } from './views/buttons.ts';
import { puzzleCard } from './views/puzzle.ts';

type Run<Puzzle, Values> = (context: Context, puzzle: Puzzle, values: Values) => Promise<Reply>;

/** Gives a command today's puzzle, unless that would start a game in a channel whose team plays elsewhere. */
export function withToday<Values>(run: Run<PuzzleHeading, Values>) {
  return async (context: Context, values: Values): Promise<Reply> => {
    const { sessions, seat, say } = context;
    const elsewhere = await sessions.playedElsewhere(seat);
    if (elsewhere.length > 0) return toYou(text(say.puzzle.playedIn(elsewhere), say.puzzle.startHere));
    return run(context, await sessions.today(seat), values);
  };
}

/** Points to where the game is played, if it is anywhere. */
export async function gameIsOff({ sessions, seat, say }: Context): Promise<Reply> {
  const elsewhere = await sessions.playedElsewhere(seat);
  return toYou(text(say.game.isOff, elsewhere.length > 0 ? say.puzzle.playedIn(elsewhere) : say.game.askHost));
}

/** Gives a move the id of its puzzle: a button's or a form's own, or else the board that the player last opened. */
export function withBoard<Values>(run: Run<number, Values>) {
  // A button or form outlives its daily, and must not act on a board that its player has not seen.
  const onDaily = withToday<Values>((context, today, values) =>
    isForAnother(context, today) ? showToday(context, today) : run(context, today.id, values),
  );

  return async (context: Context, values: Values): Promise<Reply> => {
    const { sessions, seat, say, call, monitor } = context;
    if (call.action.puzzle !== undefined) return onDaily(context, values);
    const opened = openedBy(seat);
    const id = call.action.puzzleId ?? opened?.id;
    if (id !== undefined) {
      return onSideBoard(context, id, async () => {
        if (id !== opened?.id || seat.at >= opened.closesAt) await sessions.openBoard(seat, id);
        return run(context, id, values);
      });
    }
    const reply = await onDaily(context, values);
    if (!seat.opened) return reply;
    // Their round or practice has lapsed, and they are told so once. The move stands if that cannot be noted.
    await sessions.returnToDaily(seat).catch((error) => monitor.failed(seat.channelKey.platform, 'command', error));
    return headedBy(say.past.backOnToday, reply);
  };
}

/** Answers for a round or practice that turns out to be over, replaced or somebody else's. */
export async function onSideBoard(context: Context, id: number, work: () => Promise<Reply>): Promise<Reply> {
  const { say, seat, call } = context;
  try {
    return await work();
  } catch (error) {
    const reason = error instanceof Refusal ? error.reason : undefined;
    if (reason?.kind === 'no-such-puzzle') return toYou(text(say.past.gone), buttons(todayButton(say)));
    if (reason?.kind !== 'closed') throw error;
    const { puzzle: kind, number, rows } = reason;
    const labels: Partial<Record<Kind, string>> = { round: say.round.seeResults, practice: say.practice.answers };
    const label = labels[kind];
    const lookBack = label !== undefined && tiedTo({ id, kind, number, rows }, button(label, kind));
    const sentence = call.action.command.toLowerCase() === 'guess' ? say.refusals.closed : say.refusals.over;
    // After a Rematch, the others are still at the last round.
    const next = runningRound(seat);
    return toYou(
      text(sentence(kind, number), next && say.round.offer(next.number, next.closesAt - seat.at)),
      buttons(next && joinButton(say, next), todayButton(say), lookBack),
    );
  }
}

/** To today's puzzle, and labelled as that for someone whom it takes out of a round or a practice. */
export const dailyButton = ({ say, seat }: Context): Button => (openedBy(seat) ? todayButton(say) : myWordsButton(say));

export async function showBoard({ sessions, seat, say, page }: Context, id: number): Promise<Reply> {
  return toYou(...puzzleCard(say, await sessions.view(seat, id), seat.at, page !== undefined));
}

/** Today's board as the player has it, and first why, if they asked for another. */
export async function showToday(context: Context, today: PuzzleHeading): Promise<Reply> {
  const { say, call } = context;
  const reply = await showBoard(context, today.id);
  return isForAnother(context, today) ? headedBy(say.puzzle.replaced(Number(call.action.puzzle)), reply) : reply;
}

const isForAnother = ({ call }: Context, { number }: PuzzleHeading) => (call.action.puzzle ?? number) !== number;

function headedBy(line: string, reply: Reply): Reply {
  if ('form' in reply) return { form: { ...reply.form, card: card(text(line), ...reply.form.card) } };
  return 'card' in reply ? { ...reply, card: card(text(line), ...reply.card) } : reply;
}
