// Runs a parsed command: takes a seat, checks that the caller may run the command, and adds footnotes to the reply.
import { commandIn } from '../input/names.ts';
import { MissingRow, type Seat } from '../sessions/index.ts';
import { postOf } from './action.ts';
import { gameIsOff } from './boards.ts';
import { buttons, card, text } from './card.ts';
import { type Services, toYou } from './command.ts';
import { pauseFootnote } from './footnotes.ts';
import { asForm, askFor } from './forms.ts';
import { mayRun, whomToAsk } from './hosts.ts';
import type { Call } from './platform.ts';
import type { Request } from './request.ts';
import { playButton } from './views/buttons.ts';

/** If `/forget` deletes the player while a command runs, the command runs again as if it had come afterwards. */
export const answer: typeof answerOnce = (...args) =>
  answerOnce(...args).catch((error) => (error instanceof MissingRow ? answerOnce(...args) : Promise.reject(error)));

async function answerOnce(services: Services, call: Call, request: Request, at: number, signal: AbortSignal) {
  const { sessions } = services;
  const { command } = request;
  const seatless = command.runWithoutSeat && (await command.runWithoutSeat(services, call));
  if (seatless) return seatless;
  const channelKey = await call.locate();
  if (!channelKey) return { refusal: services.say.refusals.noGameHere };

  const seat = await sessions.seat({ callId: call.id, channelKey, person: call.person, at, signal });
  const say = await services.speak(seat.language);
  const context = { ...services, call, seat };
  if (!(await mayRun(command, context))) return { refusal: `${say.refusals.hostsOnly} ${await whomToAsk(context)}` };
  const isOnPost = call.action.post !== undefined;
  if (seat.channel.game === 'off' && (isOnPost || !command.worksWhileOff)) return gameIsOff(context);
  const isStored = await isStillStored(services, call, seat);
  if (!isStored) return toYou(text(say.refusals.notStored), buttons(playButton(say)));
  // Any button of a daily returns the player to the daily.
  if (call.action.puzzle !== undefined) await sessions.returnToDaily(seat);

  const reply =
    'asks' in request ? await askFor(context, command, request.asks) : await command.run(context, request.values);
  const leftOut =
    'values' in request && request.leftOut
      ? say.refusals.leftOut(commandIn(command.name, say.language), request.leftOut)
      : false;
  if (!('to' in reply)) return reply;
  if (reply.to === 'channel') {
    if (call.isMuted) return { refusal: say.refusals.mayNotPost };
    await sessions.admitPublicAnswer(seat, reply.shares);
    // The ignored text is quoted privately, since it could be one of today's words.
    if (leftOut) await call.reply({ refusal: leftOut }, say);
    return reply;
  }
  const footnotes = [command.hosts ? undefined : await pauseFootnote(context)];
  for (const { footnote } of services.commands) if (footnote) footnotes.push(await footnote(context));
  const blocks = card(text(leftOut), ...reply.card, ...footnotes);
  return call.inForm ? asForm(services, blocks) : toYou(...blocks);
}

/** Records a press, and returns whether the puzzle that the button or form belongs to is still stored. */
async function isStillStored({ sessions }: Services, { action, message }: Call, seat: Seat): Promise<boolean> {
  const pressed = postOf(action);
  const post = message && pressed ? { ...pressed, message } : undefined;
  return sessions.notePress(seat, { number: action.puzzle, id: action.puzzleId, board: action.board, post });
}
