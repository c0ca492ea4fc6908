import { buttons, text } from '../src/chat/card.ts';
import { type Command, command, toYou } from '../src/chat/command.ts';
import { boardButton, button, defineButton, playButton } from '../src/chat/views/buttons.ts';
import { choice } from '../src/input/options.ts';

export const help = command<{ topic?: 'more' | 'hosts' | 'privacy' }>({
  name: 'help',
  about: (say) => say.help.about,
  options: {
    topic: {
      ...choice(
        ['more', 'more commands', 'all'],
        ['hosts', 'host', 'admin'],
        ['privacy', 'privacy policy', 'contact', 'privacidad', 'confidentialité'],
      ),
      added: 'bare',
    },
  },
  worksWhileOff: true,

  async run(context, { topic }) {
    const { commands, say, page, policy } = context;
    const list = (heading: string, isListed: (command: Command) => boolean | undefined) => {
      const listed = commands.filter((one) => isListed(one) && (one.isOffered?.(context) ?? true));
      return text(
        { strong: heading },
        ...listed.map(({ name, about }) => [{ command: name }, ` ${about(say).summary}`]),
      );
    };
    const more = button(say.help.more, 'help', { topic: 'more' });
    const forHosts = button(say.help.forHosts, 'help', { topic: 'hosts' });
    const rules = button(say.help.heading, 'help');
    const forget = button(say.buttons.forget, 'forget');

    if (topic === 'privacy') {
      const { heading, kept, deleted, policy: linkTo, contact } = say.privacy;
      return toYou(
        text({ strong: heading }, ...kept),
        text(...deleted),
        text(policy?.url !== undefined && linkTo(policy.url), policy?.contact !== undefined && contact(policy.contact)),
        buttons(rules, forget),
      );
    }
    if (topic === 'hosts')
      return toYou(
        list(say.help.forHosts, ({ hosts }) => hosts),
        buttons(rules, more),
      );
    if (topic === 'more') {
      return toYou(
        list(say.help.more, ({ hosts, isEveryday }) => !hosts && !isEveryday),
        buttons(rules, forHosts, defineButton(say), button(say.privacy.heading, 'help', { topic: 'privacy' }), forget),
      );
    }
    return toYou(
      text({ strong: say.help.heading }, ...say.help.rules, ...say.help.scoring),
      { kind: 'board', ...say.help.exampleBoard },
      text(say.help.example),
      list(say.help.commands, ({ isEveryday }) => isEveryday),
      buttons(playButton(say), page && boardButton(say), more, forHosts),
    );
  },
});
