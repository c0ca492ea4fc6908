import { text } from '../src/chat/card.ts';
import { command, toYou } from '../src/chat/command.ts';
import { postOutcomeLine } from '../src/chat/views/lines.ts';

export const post = command({
  name: 'post',
  about: (say) => say.post.about,
  options: {},
  hosts: true,
  slow: true,

  async run({ sessions, seat, say, call, awaitPost }) {
    await sessions.settings.postAgain(seat);
    return toYou(text(postOutcomeLine(say, await awaitPost(seat.channel.id), call.invite)));
  },
});
