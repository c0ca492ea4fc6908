import { randomUUID } from 'node:crypto';
import { type Action, fillAction, splitCommand } from '../../chat/action.ts';
import { type Card, card, text } from '../../chat/card.ts';
import type { Call, ChannelKey, Listener, Messages, Platform, Reply } from '../../chat/platform.ts';
import { renderCard } from './render.ts';

export interface TerminalOptions {
  channel: string;
  player: string;
  /** The names of the commands, which people forget to put a slash before. */
  commands: string[];
  colour: boolean;
  /** The screen's width, if there is a screen. */
  columns?: number;
  print(text: string): void;
}

export interface Terminal extends Platform {
  /** Plays one line, and resolves once it has been answered. */
  enter(line: string): Promise<void>;
  prompt(): string;
  /** In the channel's language as it now is. */
  messages(): Promise<Messages>;
}

export const channelKeyOf = (channel: string): ChannelKey => ({ platform: 'terminal', space: channel, channel });

/** One channel, in which whoever is at the keyboard is a host. */
export function createTerminal({ channel, colour, print, ...options }: TerminalOptions, listener: Listener): Terminal {
  const channelKey = channelKeyOf(channel);
  const messages = () => listener.messagesAt(channelKey);
  const show = (blocks: Card, { locale }: Messages) =>
    print(`${renderCard(blocks, { colour, columns: options.columns, locale })}\n\n`);
  let { player } = options;
  /** The form that the next line answers. */
  let asking: Action | undefined;
  /** Those of the last reply's language. */
  let ownNames: Record<string, string> = {};

  async function reply(answer: Reply, say: Messages): Promise<void> {
    ownNames = say.terminal.ownNames;
    if (!('form' in answer)) return show('card' in answer ? answer.card : card(text(answer.refusal)), say);
    asking = answer.form.action;
    show(card(...answer.form.card, text(`${answer.form.label}:`)), say);
  }

  function read(line: string): Pick<Call, 'action' | 'typed' | 'lookalike'> {
    const form = asking;
    asking = undefined;
    if (/^["'`*_]*\//.test(line)) return splitCommand(line);
    if (form) return { action: fillAction(form, line) };
    const first = splitCommand(line).action.command.toLowerCase();
    const [meant = first] = Object.entries(ownNames).find(([, own]) => own === first) ?? [];
    const lookalike = [...options.commands, 'quit', 'exit', 'as'].find((name) => name === meant);
    return { action: { command: 'guess', options: { words: line } }, lookalike };
  }

  return {
    name: 'terminal',
    editGapMs: 0,
    hasDirectMessages: false,
    prompt: () => `${renderCard(card(text({ strong: player })), { colour })}> `,
    messages,

    async enter(line) {
      if (!line.trim()) return;
      const asked = read(line.trim());
      if (asked.action.command.toLowerCase() === 'as') {
        player = asked.typed || player;
        const say = await messages();
        return show(card(text(say.terminal.playingAs(player))), say);
      }
      return listener.call({
        id: randomUUID(),
        platform: 'terminal',
        locate: async () => channelKey,
        person: { id: player.normalize('NFC').toLowerCase().replace(/\s+/g, ' '), name: player },
        ...asked,
        profile: async () => ({ role: 'admin' }),
        defer: async () => {},
        reply,
      });
    },

    async post(to, blocks) {
      // Another grid's post waits for the day that someone plays that grid.
      if (to.channel !== channel) return { kind: 'retry' };
      show(blocks, await messages());
      return { kind: 'sent', message: randomUUID() };
    },

    // What has been printed stays as it is.
    edit: async (_, message) => ({ kind: 'sent', message }),
    start: async () => {},
    stop: async () => {},
    isUp: () => true,
  };
}
