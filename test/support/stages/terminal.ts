import { commands } from '../../../commands/index.ts';
import { createService, type Service } from '../../../src/app/service.ts';
import { createTerminal, type Terminal } from '../../../src/platforms/terminal/index.ts';
import { type Answer, fail, type Post, personOf, type Stage, typedOptions } from './stage.ts';

const CHANNELS = 3;

/** A terminal is one channel, so this stage has several. What one prints unasked is a post. */
export async function terminalStage(): Promise<Stage> {
  const screens = Array.from({ length: CHANNELS }, (): string[] => []);
  let services: Service<Terminal>[] = [];
  let used = 0;
  let turn: Promise<unknown> = Promise.resolve();

  /** People share the keyboard, so they take turns. */
  function enter(room: number, name: string, line: string): Promise<Answer> {
    const answer = turn.then(async (): Promise<Answer> => {
      const [terminal, screen = []] = [services[room]?.platform, screens[room]];
      await terminal?.enter(`/as ${name}`);
      screen.pop();
      await terminal?.enter(line);
      const text = screen.pop() ?? fail('no answer');
      const submit = (typed: string) => enter(room, name, typed);
      const link = /^http\S+$/m.exec(text)?.[0];
      return {
        kind: 'private',
        id: line,
        text,
        buttons: [],
        link,
        pictures: [],
        press: () => fail('a terminal has no buttons'),
        submit,
      };
    });
    turn = answer.catch(() => {});
    return answer;
  }

  return {
    env: {},
    room() {
      const room = used++;
      const screen = screens[room] ?? fail(`this stage has only ${CHANNELS} rooms`);
      const person = (name: string) =>
        personOf({
          id: name,
          mention: name,
          run: (command, options) => enter(room, name, `/${command} ${typedOptions(options)}`),
          press: () => fail('a terminal has no buttons'),
          inbox: () => [],
          closeInbox: () => fail('a terminal has no direct messages'),
        });
      const read = (text: string, index: number): Post => ({
        id: `${index}`,
        text,
        buttons: [],
        pictures: [],
        raw: text,
      });
      return {
        id: `${room}`,
        space: `${room}`,
        mention: `${room}`,
        person,
        host: () => person('Host'),
        posts: () => screen.map(read),
      };
    },
    async services(game, monitor, page) {
      services = screens.map((screen, room) => {
        const options = {
          channel: `${room}`,
          player: 'Player',
          commands: commands.map(({ name }) => name),
          colour: false,
          print: (text: string) => screen.push(text.trim()),
        };
        return createService(game, monitor, 'terminal', (listener) => createTerminal(options, listener), page);
      });
      // They would take one another's posts, so only the first room gets any.
      return services.slice(0, 1);
    },
    role: () => fail('a terminal has no roles'),
    takePings: () => [],
    misdeeds: () => screens.flat().filter((text) => text.includes('\u001b')),
    stop: async () => {},
  };
}
