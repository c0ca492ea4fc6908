import { text } from '../src/chat/card.ts';
import { type Command, type Context, command, toYou } from '../src/chat/command.ts';
import { pickInstead } from '../src/chat/forms.ts';
import { isHostOf, whomToAsk } from '../src/chat/hosts.ts';
import type { Reply } from '../src/chat/platform.ts';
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

  form: async (context) =>
    context.call.directory ? pickInstead(context, move, 'from') : { refusal: context.say.move.oneChannel },

  async run(context, { from }) {
    const { sessions, seat, say, call } = context;
    if (!call.directory) return { refusal: say.move.oneChannel };
    const [, firstWord = ''] = ('name' in from && /^(\S+)\s/.exec(from.name)) || [];
    if (isOptionNamed('to', firstWord)) return { refusal: say.move.wrongEnd };
    if ('name' in from) return pickInstead(context, move, 'from', from.name);
    const old = await call.directory.channel(from.id);
    if (!old) return { refusal: say.move.otherServer };
    if (!(await isHostOf(context, old, old.id))) {
      return { refusal: `${say.move.hostOfBoth} ${await whomToAsk(context, old.id)}` };
    }

    const outcome = await sessions.move.here(seat, old.id);
    if (outcome.kind !== 'moved') return { refusal: say.move.refused[outcome.kind] };
    return confirm(context, old.id, outcome);
  },
});

/** Confirms the move, in the language of the game that has moved here. */
async function confirm({ speak, awaitPost, call }: Context, from: string, moved: Moved): Promise<Reply> {
  const say = await speak(moved.language);
  return toYou(
    text(...say.move.done(from, moved.hadGameHere)),
    text(moved.isPosting ? postOutcomeLine(say, await awaitPost(moved.channelId), call.invite) : say.setup.toResume),
  );
}
