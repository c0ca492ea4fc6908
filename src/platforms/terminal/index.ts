import { randomUUID } from 'node:crypto';
import { type Action, fillAction, splitCommand } from '../../chat/action.ts';
import { type Card, card, text } from '../../chat/card.ts';
import {
  type Call,
  type ChannelKey,
  commandIn,
  comparable,
  type Language,
  type Listener,
  type Messages,
  type Platform,
  type Reply,
  terminalCommandNamed,
} from '../../chat/platform.ts';
import { labelled, renderCard } from './render.ts';

export interface TerminalOptions {
  channel: string;
  player: string;
  /** The command names, used to spot a command that was typed without its slash. */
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
  /** Returns the messages in the channel's current language. */
  messages(): Promise<Messages>;
}

export const channelKeyOf = (channel: string): ChannelKey => ({ platform: 'terminal', space: channel, channel });

/** Creates a platform with a single channel, in which every player is a host. */
export function createTerminal({ channel, colour, print, ...options }: TerminalOptions, listener: Listener): Terminal {
  const channelKey = channelKeyOf(channel);
  const messages = () => listener.messagesAt(channelKey);
  const show = (blocks: Card, { locale, language }: Messages) =>
    print(`${renderCard(blocks, { colour, columns: options.columns, locale, language })}\n\n`);
  let { player } = options;
  /** The form that the next line answers. */
  let pendingForm: Action | undefined;
  /** The language of the last reply. */
  let spoken: Language = 'en';

  async function reply(answer: Reply, say: Messages): Promise<void> {
    spoken = say.language;
    if (!('form' in answer)) return show('card' in answer ? answer.card : card(text(answer.refusal)), say);
    pendingForm = answer.form.action;
    show(card(...answer.form.card, text(labelled(answer.form.label, say.language))), say);
  }

  function parseLine(line: string): Pick<Call, 'action' | 'typed' | 'lookalike'> {
    const form = pendingForm;
    pendingForm = undefined;
    if (/^["'`*_]*\//.test(line)) return splitCommand(line);
    if (form) return { action: fillAction(form, line) };
    const [first = ''] = line.split(/[\s:,]/, 1);
    const isTyped = (name: string) => comparable(name) === comparable(first);
    const lookalike = [...options.commands, 'quit', 'exit', 'as'].find((name) =>
      [name, commandIn(name, spoken)].some(isTyped),
    );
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
      const request = parseLine(line.trim());
      if (terminalCommandNamed(request.action.command) === 'as') {
        player = request.typed || player;
        const say = await messages();
        return show(card(text(say.terminal.playingAs(player))), say);
      }
      return listener.call({
        id: randomUUID(),
        platform: 'terminal',
        locate: async () => channelKey,
        person: { id: player.normalize('NFC').toLowerCase().replace(/\s+/g, ' '), name: player },
        ...request,
        profile: async () => ({ role: 'admin' }),
        defer: async () => {},
        reply,
      });
    },

    async post(to, blocks) {
      // A post for another channel stays pending until someone plays in that channel.
      if (to.channel !== channel) return { kind: 'retry' };
      show(blocks, await messages());
      return { kind: 'sent', message: randomUUID() };
    },

    // Printed text cannot be edited, so an edit succeeds without doing anything.
    edit: async (_, message) => ({ kind: 'sent', message }),
    start: async () => {},
    stop: async () => {},
    isUp: () => true,
  };
}
