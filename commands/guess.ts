import { withBoard } from '../src/chat/boards.ts';
import { buttons, card, text } from '../src/chat/card.ts';
import { command, toYou } from '../src/chat/command.ts';
import { asForm } from '../src/chat/forms.ts';
import {
  backButtons,
  guessButton,
  joinButton,
  shareButton,
  tiedTo,
  todayButton,
  turnButtons,
} from '../src/chat/views/buttons.ts';
import { milestoneLines, statusLine, themeProgressLine } from '../src/chat/views/lines.ts';
import { sideHeading } from '../src/chat/views/puzzle.ts';
import { teamButtons } from '../src/chat/views/teams.ts';
import { readGuess } from '../src/input/words.ts';
import type { Messages } from '../src/messages/index.ts';
import type { Verdict } from '../src/rules/verdicts.ts';
import { runningRound } from '../src/sessions/index.ts';
import { suggestButtons } from './suggestions.ts';

export const guess = command<{ words: string[] }>({
  name: 'guess',
  about: (say) => say.guess.about,
  options: { words: { required: true, read: readGuess } },
  shortcut: true,
  countsWords: true,
  isEveryday: true,

  form: withBoard<void>(async (context, id) => {
    const { sessions, seat, say } = context;
    const view = await sessions.view(seat, id);
    const { rows, hint } = view;
    const blocks = card(
      text(sideHeading(say, view, seat.at), ...verdictLines(say, sessions.lastGuess(seat, id), rows)),
      text(themeProgressLine(say, view)),
      { kind: 'board', rows },
      text(statusLine(say, view), ...(hint ? say.hint.lines(hint) : [])),
      buttons(tiedTo(view, guessButton(say)), view.kind !== 'daily' && todayButton(say)),
    );
    return asForm(context, blocks);
  }),

  run: withBoard(async ({ sessions, seat, say, call, monitor }, id, { words }) => {
    const guessed = await sessions.guess(seat, id, words);
    const { verdicts, milestones, view } = guessed;
    for (const { kind } of verdicts) monitor.judged(kind);
    const offered = view.kind === 'round' ? undefined : runningRound(seat);
    const isOnDaily = view.kind === 'daily' && view.unranked !== 'excluded';
    const choice = isOnDaily && milestones.includes('first-find') ? sessions.teams.choice(seat) : undefined;
    const teams = choice && !choice.own ? teamButtons(choice) : [];
    // A player who has found every word gets Share among the buttons for the next turn.
    const offersShare = isOnDaily && milestones.includes('theme-solved') && view.missingLengths.length > 0;
    return toYou(
      text(
        sideHeading(say, view, seat.at),
        ...verdictLines(say, verdicts, view.rows),
        call.lookalike && !isOnBoard(verdicts[0]) ? say.refusals.didYouMean(call.lookalike) : undefined,
      ),
      text(...milestoneLines(say, guessed), themeProgressLine(say, view)),
      { kind: 'board', rows: view.rows, trace: verdicts.findLast((verdict) => 'points' in verdict)?.word },
      // A form repeats the hint, because the player types the next word under this reply.
      text(statusLine(say, view), ...(call.inForm && view.hint ? say.hint.lines(view.hint) : [])),
      offered && text(say.round.offer(offered.number, offered.closesAt - seat.at)),
      teams.length > 0 && text(say.teams.offer),
      buttons(
        ...turnButtons(say, view),
        offersShare && shareButton(say),
        ...backButtons(say, view),
        offered && joinButton(say, offered),
        ...suggestButtons(say, guessed),
        ...teams,
      ),
    );
  }),
});

const isOnBoard = (verdict?: Verdict) => verdict !== undefined && ('points' in verdict || verdict.kind === 'repeat');

/** Returns a line for each word. Only the first word that needs a diagonal step gets the advice about diagonals. */
function verdictLines(say: Messages, verdicts: Verdict[], rows: string[]) {
  const firstDiagonal = verdicts.find(({ kind }) => kind === 'diagonal');
  return verdicts.map((verdict) => {
    const line = say.guess.verdict(verdict, rows);
    return verdict === firstDiagonal ? [...line, say.guess.goStraight] : line;
  });
}
