import { buttons, text } from '../src/chat/card.ts';
import { type Command, command, toYou } from '../src/chat/command.ts';
import { boardButton, button, defineButton, playButton } from '../src/chat/views/buttons.ts';

export const help = command({
  name: 'help',
  about: (say) => say.help.about,
  options: {},

  async run({ commands, say, page }) {
    const offered = commands.filter(({ needsPage }) => page || !needsPage);
    const line = ({ name, about }: Command) => [{ command: name }, ` ${about(say).summary}`];
    return toYou(
      text({ strong: say.help.heading }, ...say.help.rules, ...say.help.scoring),
      { kind: 'board', ...say.help.exampleBoard },
      text(say.help.example),
      text({ strong: say.help.commands }, ...offered.filter(({ hosts }) => !hosts).map(line)),
      text({ strong: say.help.forHosts }, ...offered.filter(({ hosts }) => hosts).map(line)),
      buttons(playButton(say), page && boardButton(say), defineButton(say), button(say.buttons.forget, 'forget')),
    );
  },
});
