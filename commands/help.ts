import { buttons, text } from '../src/chat/card.ts';
import { type Command, command, toYou } from '../src/chat/command.ts';
import { boardButton, button, defineButton, playButton } from '../src/chat/views/buttons.ts';
import { choice } from '../src/input/options.ts';
import type { Reading } from '../src/input/problems.ts';

type Topic = 'rules' | 'more' | 'hosts' | 'privacy';

const topicOption = choice(['more', 'all'], ['hosts'], ['privacy']);

/** A request for help is never refused: `help for hosts` finds its topic, and `help me` shows the rules. */
function findTopic(typed: string): Reading<Topic> {
  const readings = typed.split(/[\s,;]+/).map(topicOption.read);
  return readings.find((reading) => 'value' in reading) ?? { value: 'rules' };
}

export const help = command<{ topic?: Topic }>({
  name: 'help',
  about: (say) => say.help.about,
  options: { topic: { ...topicOption, readUnnamed: findTopic } },
  worksWhileOff: true,

  async run(context, { topic }) {
    const { commands, say, page, policy } = context;
    const list = (heading: string, listed: Command[]) =>
      text(
        { strong: heading },
        ...listed.map(({ name, about }) => [{ command: name, language: say.language }, ` ${about(say).summary}`]),
      );
    const offered = commands.filter(({ isOffered, isUnlisted }) => !isUnlisted && (isOffered?.(context) ?? true));
    const everyday = offered.filter(({ isEveryday }) => isEveryday);
    const forHosts = offered.filter(({ hosts }) => hosts);
    const others = offered.filter(({ hosts, isEveryday }) => !hosts && !isEveryday);
    const more = button(say.help.more, 'help', { topic: 'more' });
    const hostsButton = button(say.help.forHosts, 'help', { topic: 'hosts' });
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
    if (topic === 'hosts') return toYou(list(say.help.forHosts, forHosts), buttons(rules, more));
    if (topic === 'more') {
      const privacy = button(say.privacy.heading, 'help', { topic: 'privacy' });
      return toYou(list(say.help.more, others), buttons(rules, hostsButton, defineButton(say), privacy, forget));
    }
    return toYou(
      text({ strong: say.help.heading }, ...say.help.rules, ...say.help.scoring),
      { kind: 'board', ...say.help.exampleBoard },
      text(say.help.example),
      list(say.help.commands, everyday),
      buttons(playButton(say), page && boardButton(say), more, hostsButton),
    );
  },
});
