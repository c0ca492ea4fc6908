import {
  type APIActionRowComponent,
  type APIButtonComponent,
  type APIModalInteractionResponseCallbackData,
  ButtonStyle,
  ComponentType,
  type RawFile,
  TextInputStyle,
} from 'discord.js';
import { encodeAction } from '../../chat/action.ts';
import { type Block, boardText, buttonsOf, type Card, picturesOf, type Span } from '../../chat/card.ts';
import type { Form } from '../../chat/platform.ts';

const LONGEST_CONTENT = 2000;
const BUTTONS_A_ROW = 5;

/** Whatever starts formatting, a mention, a list, an emoji or a link. */
const MARKUP = /[\\*_~|`<[]|(?<=^\s*)[#>-]|(?<=^\s*\d+)\.|:(?=\w+:)|(?<=:|\.[a-z]+)\//gi;

/** A backslash does not stop `@everyone` lighting up, but a zero-width space does. */
const escapeText = (text: string) => text.replace(MARKUP, '\\$&').replace(/@(?=everyone|here)/g, '@\u200b');

/** Discord keeps a time in the `R` style counting down, with no edits. */
const timeText = (seconds: number, isSoon = false) =>
  isSoon ? `<t:${seconds}:T> (<t:${seconds}:R>)` : `<t:${seconds}:F>`;

function spanText(span: Span): string {
  if (typeof span === 'string') return escapeText(span);
  if ('strong' in span) return `**${escapeText(span.strong)}**`;
  if ('time' in span) return timeText(Math.floor(span.time / 1000), span.isSoon);
  if ('channel' in span) return `<#${span.channel}>`;
  if ('command' in span) return `\`/${span.command}\``;
  return `[${span.label}](<${span.link}>)`;
}

function blockText(block: Block): string[] {
  if (block.kind === 'board') return [`\`\`\`\n${boardText(block)}\n\`\`\``];
  return block.kind === 'text' ? [block.lines.map((line) => line.map(spanText).join('')).join('\n')] : [];
}

/** A code block brings its own margins. */
const cardText = (card: Card) =>
  card
    .flatMap(blockText)
    .join('\n\n')
    .replace(/\n(?=\n```)|(?<=```\n)\n/g, '');

function buttonRows(card: Card): APIActionRowComponent<APIButtonComponent>[] {
  const links = card
    .filter((block) => block.kind === 'link')
    .map(({ label, url }): APIButtonComponent => ({ type: ComponentType.Button, style: ButtonStyle.Link, label, url }));
  const actions = buttonsOf(card).map(
    ({ label, action, primary }): APIButtonComponent => ({
      type: ComponentType.Button,
      style: primary ? ButtonStyle.Primary : ButtonStyle.Secondary,
      label,
      custom_id: encodeAction(action),
    }),
  );
  const all = [...links, ...actions];
  return Array.from({ length: Math.ceil(all.length / BUTTONS_A_ROW) }, (_, row) => ({
    type: ComponentType.ActionRow,
    components: all.slice(row * BUTTONS_A_ROW, (row + 1) * BUTTONS_A_ROW),
  }));
}

/** Every field but `attachments`, so that as an edit it replaces all the text and keeps the pictures. */
export function renderCard(card: Card, ping?: string) {
  const text = cardText(card);
  // A mention in an embed notifies nobody.
  const mention = ping ? `\n<@&${ping}>` : '';
  const fits = text.length + mention.length <= LONGEST_CONTENT;
  return {
    content: fits ? text + mention : mention.trim(),
    embeds: fits ? [] : [{ description: text }],
    components: buttonRows(card),
    allowed_mentions: { parse: [], roles: ping ? [ping] : undefined },
  };
}

export type Upload = RawFile & { description: string };

export const drawAll = (card: Card): Promise<Upload[]> =>
  Promise.all(
    picturesOf(card).map(async ({ name, alt, draw }) => ({
      name,
      description: alt,
      contentType: 'image/png',
      data: await draw(),
    })),
  );

export const attachmentsOf = (files: Upload[]) =>
  files.map(({ name, description }, id) => ({ id, filename: name, description }));

/** A Discord form has no room for buttons. A channel is never asked for in one, since its option is required. */
export function renderForm({ title, label, card, action, picks }: Form): APIModalInteractionResponseCallbackData {
  const content = cardText(card);
  return {
    title,
    custom_id: encodeAction(action),
    components: [
      ...(content ? [{ type: ComponentType.TextDisplay, content } as const] : []),
      {
        type: ComponentType.Label,
        label,
        component:
          picks === 'person'
            ? { type: ComponentType.UserSelect, custom_id: 'answer' }
            : { type: ComponentType.TextInput, custom_id: 'answer', style: TextInputStyle.Short },
      },
    ],
  };
}
