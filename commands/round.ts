import { onSideBoard, withToday } from '../src/chat/boards.ts';
import { text } from '../src/chat/card.ts';
import { type Context, command, toYou } from '../src/chat/command.ts';
import { isHost, whomToAsk } from '../src/chat/hosts.ts';
import type { Reply } from '../src/chat/platform.ts';
import { puzzleCard } from '../src/chat/views/puzzle.ts';
import { resultCard } from '../src/chat/views/round.ts';
import { meansAny } from '../src/input/names.ts';
import { readMinutes, sizeBesideNumber } from '../src/input/numbers.ts';
import { ROUND_MINUTES, ROUND_SIZE, type RoundOptions } from '../src/rules/rounds.ts';
import { runningRound } from '../src/sessions/index.ts';

const meansStart = meansAny('start', 'new');

const readLength = (typed: string) =>
  meansStart(typed) ? { value: ROUND_MINUTES.usual } : readMinutes(typed, ROUND_MINUTES.fewest, ROUND_MINUTES.most);

export const round = command<Partial<RoundOptions>>({
  name: 'round',
  about: (say) => say.round.about,
  options: {
    minutes: { read: readLength, looksLike: /./ },
    size: sizeBesideNumber,
  },
  isEveryday: true,

  async run(context, options) {
    // The Play button joins the round that it names. Rematch names a round too, but its options ask for a new one.
    const { puzzleId } = context.call.action;
    return puzzleId === undefined || options.minutes ? startOrJoin(context, options) : join(context, puzzleId);
  },
});

const startOrJoin = withToday<Partial<RoundOptions>>(async (context, _, options) => {
  const { sessions, seat, say, call, awaitRound } = context;
  const { minutes = ROUND_MINUTES.usual, size = ROUND_SIZE } = options;
  const running = runningRound(seat);
  const refusal = running ? undefined : await whyNotStart(context);
  if (refusal) return { refusal };

  const id = running?.id ?? (await sessions.rounds.start(seat, { minutes, size }));
  const start = await awaitRound(id);
  if (start === 'posted' || start === 'unconfirmed') return join(context, id, start === 'unconfirmed');
  return toYou(text(call.invite ? say.post.invite(call.invite) : say.noRound.calledOff(start)));
});

async function whyNotStart(context: Context): Promise<string | undefined> {
  const { seat, say, call } = context;
  const { rounds } = seat.channel;
  if (rounds === 'off') return say.noRound.off;
  if (rounds === 'hosts' && !(await isHost(context))) return `${say.noRound.hostsOnly} ${await whomToAsk(context)}`;
  return call.isMuted ? say.refusals.mayNotPost : undefined;
}

const join = (context: Context, id: number, isUnconfirmed = false): Promise<Reply> =>
  onSideBoard(context, id, async () => {
    const { sessions, seat, say, page, now } = context;
    const shown = await sessions.rounds.view(seat, id);
    if (shown.result || seat.at >= shown.closesAt) return toYou(...resultCard(say, shown, 'you'));
    await sessions.openBoard(seat, id);
    // Use `now()` and not `seat.at`: if this call started the round, the round's clock began after the call did.
    const board = puzzleCard(say, await sessions.view(seat, id), now(), page !== undefined);
    return toYou(...board, isUnconfirmed && text(say.noRound.unconfirmed));
  });
