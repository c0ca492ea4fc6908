import { text } from '../src/chat/card.ts';
import { command, toYou } from '../src/chat/command.ts';
import { deliveredLine } from '../src/chat/views/delivered.ts';
import { postAgain } from '../src/game/settings.ts';

export const post = command({
  name: 'post',
  summary: "Post today's board again",
  options: {},
  hosts: true,
  slow: true,
  run: async ({ game, seat, awaitPost }) =>
    toYou(text(deliveredLine(await awaitPost(await postAgain(game, seat.channel))))),
});
