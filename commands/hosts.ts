import { buttons, text } from '../src/chat/card.ts';
import { type Command, type Context, command, toYou } from '../src/chat/command.ts';
import { pickInstead } from '../src/chat/forms.ts';
import type { Directory, Reply } from '../src/chat/platform.ts';
import { button } from '../src/chat/views/buttons.ts';
import { otherPerson, readPerson } from '../src/input/mentions.ts';
import { isOptionNamed, meansAny } from '../src/input/names.ts';
import type { Named } from '../src/rules/channel.ts';

const meansList = meansAny('list');

export const hosts: Command = command<{ add?: Named; remove?: Named }>({
  name: 'hosts',
  about: (say) => say.hosts.about,
  options: { add: { read: readPerson, picks: 'person' }, remove: otherPerson },
  hosts: true,
  worksWhileOff: true,
  isOffered: ({ call }) => call.directory !== undefined,

  async run(context, { add, remove }) {
    const { say, call } = context;
    const { directory } = call;
    if (!directory) return toYou(text(say.hosts.atKeyboard));
    if (directory.choosesHosts) return toYou(text(...say.hosts.serverSetting));
    if (add && remove) return { refusal: say.hosts.oneAtATime };
    const named = add ?? remove;
    if (!named) return list(context);
    if ('id' in named) return add ? addHost(context, directory, named.id) : removeHost(context, named.id);
    // A typed name never adds or removes a host: it opens a picker, as do `hosts add` and `hosts remove`.
    if (meansList(named.name)) return list(context);
    const option = ['add', 'remove'].find((name) => isOptionNamed(name, named.name));
    if (option) return pickInstead(context, hosts, option);
    return pickInstead(context, hosts, add ? 'add' : 'remove', named.name);
  },
});

async function addHost(context: Context, directory: Directory, id: string): Promise<Reply> {
  const { sessions, seat, say } = context;
  const { role, name, isBot } = await directory.person(id);
  if (isBot) return { refusal: say.hosts.bot };
  if (role === 'player') return { refusal: say.hosts.guest };
  const outcome = await sessions.hosts.add(seat, { id, name });
  return outcome === 'full' ? { refusal: say.hosts.full } : list(context, say.hosts[outcome]);
}

async function removeHost(context: Context, id: string): Promise<Reply> {
  const { sessions, seat, say } = context;
  return (await sessions.hosts.remove(seat, id)) ? list(context, say.hosts.removed) : { refusal: say.hosts.notListed };
}

async function list({ sessions, seat, say }: Context, heading?: string): Promise<Reply> {
  const names = (await sessions.hosts.list(seat)).map(({ name }) => name);
  const addButton = button(say.hosts.addOne, 'hosts', { add: '' });
  const removeButton = names.length > 0 && button(say.hosts.removeOne, 'hosts', { remove: '' });
  return toYou(text(heading, say.hosts.list(names)), buttons(addButton, removeButton));
}
