import { card, text } from '../src/chat/card.ts';
import { type Command, type Context, command, toYou } from '../src/chat/command.ts';
import { formFor } from '../src/chat/forms.ts';
import { isHostOf, whomToAsk } from '../src/chat/hosts.ts';
import type { FoundChannel, Reply } from '../src/chat/platform.ts';
import { postOutcomeLine } from '../src/chat/views/lines.ts';
import { type NamedChannel, readChannel } from '../src/input/mentions.ts';
import { isOptionNamed } from '../src/input/names.ts';
import type { Moved } from '../src/sessions/features/move/index.ts';

export const move: Command = command<{ from: NamedChannel }>({
  name: 'move',
  about: (say) => say.move.about,
  options: { from: { read: readChannel, required: true, picks: 'channel' } },
  hosts: true,
  isOpenIfUnhosted: true,
  worksWhileOff: true,
  isOffered: ({ call }) => call.directory !== undefined,

  form: async (context) => (context.call.directory ? askForChannel(context) : { refusal: context.say.move.oneChannel }),

  async run(context, { from }) {
    const { sessions, seat, say, call } = context;
    if (!call.directory) return { refusal: say.move.oneChannel };
    const [, firstWord = ''] = ('name' in from && /^(\S+)\s/.exec(from.name)) || [];
    if (isOptionNamed('to', firstWord)) return { refusal: say.move.wrongEnd };
    if ('name' in from) {
      return call.directory.asksForChannelId ? { refusal: say.move.notAnId } : askForChannel(context, from.name);
    }
    const old = await call.directory.channel(from.id);
    if (old === 'elsewhere') return { refusal: say.move.otherServer };
    if (old === 'unpicked') return { refusal: say.move.stillExists };
    if (old === 'unreadable') return { refusal: say.refusals.tryAgain };
    if (!(await isHostOf(context, old, old.id))) {
      return { refusal: `${say.move.hostOfBoth} ${await whomToAsk(context, old.id)}` };
    }

    const outcome = await sessions.move.here(seat, old.id, old.isDeleted);
    if (outcome.kind !== 'moved') return { refusal: say.move.refused[outcome.kind] };
    return confirm(context, old, outcome);
  },
});

/** Opens a form for the old channel. A typed `name` is not trusted, so it only appears above the picker. */
function askForChannel(context: Context, name?: string): Reply {
  const { say, call } = context;
  const formWith = (...lines: Parameters<typeof text>) => formFor(context, move, 'from', card(text(...lines)));
  if (call.directory?.asksForChannelId) return { form: { ...formWith(...say.move.askForId), label: say.move.idLabel } };
  return { form: formWith(name !== undefined && say.forms.pickChannel(name), say.move.ifNotListed) };
}

/** Confirms the move, in the language of the game that has moved here. */
async function confirm({ speak, awaitPost, call }: Context, from: FoundChannel, moved: Moved): Promise<Reply> {
  const say = await speak(moved.language);
  return toYou(
    text(
      ...(from.isDeleted
        ? say.move.doneFromDeleted(from.id, moved.hadGameHere)
        : say.move.done(from.id, moved.hadGameHere)),
    ),
    text(moved.isPosting ? postOutcomeLine(say, await awaitPost(moved.channelId), call.invite) : say.setup.toResume),
  );
}
