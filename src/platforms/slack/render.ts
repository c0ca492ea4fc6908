import type { KnownBlock, ModalView, RichTextElement } from '@slack/web-api';
import { encodeAction } from '../../chat/action.ts';
import { type Block, boardText, type Card, type Span } from '../../chat/card.ts';
import type { Form, Messages } from '../../chat/platform.ts';

// Text goes in rich text blocks, which Slack never parses: it has no escape for *, _, ~ or backticks.

export const FORM = 'wordtrail';
/** The id of every button that only opens an address. No action has it, since each of theirs holds a `?`. */
export const LINK = 'link';

/** Slack refuses an edit with more. The blocks still show everything. */
const LONGEST_TEXT = 4000;

const plain = (text: string) => ({ type: 'plain_text', text, emoji: false }) as const;
const seconds = (time: number) => Math.floor(time / 1000);

/** Slack words a date in its reader's own language, so neither the format nor its fallback has a word of ours. */
function dateOf({ time, isSoon }: Extract<Span, { time: number }>) {
  const [day, clock = ''] = new Date(time).toISOString().split(/[T.]/);
  return isSoon
    ? { timestamp: seconds(time), format: '{time_secs}', fallback: `${clock} UTC` }
    : { timestamp: seconds(time), format: '{date_long_pretty}, {time}', fallback: `${day} ${clock.slice(0, 5)} UTC` };
}

function element(span: Span): RichTextElement {
  if (typeof span === 'string') return { type: 'text', text: span };
  if ('strong' in span) return { type: 'text', text: span.strong, style: { bold: true } };
  if ('time' in span) return { type: 'date', ...dateOf(span) };
  if ('channel' in span) return { type: 'channel', channel_id: span.channel };
  if ('command' in span) return { type: 'text', text: `/wordtrail ${span.command}`, style: { code: true } };
  return { type: 'link', url: span.link, text: span.label };
}

function blocksOf(block: Block): KnownBlock[] {
  switch (block.kind) {
    case 'text': {
      const spans = block.lines.flatMap((line, index) => (index > 0 ? ['\n', ...line] : line));
      const elements = spans.filter(Boolean).map(element);
      return [{ type: 'rich_text', elements: [{ type: 'rich_text_section', elements }] }];
    }
    case 'board': {
      const elements = [{ type: 'text', text: boardText(block) } as const];
      return [{ type: 'rich_text', elements: [{ type: 'rich_text_preformatted', elements }] }];
    }
    case 'picture':
      return block.uploaded ? [{ type: 'image', slack_file: { id: block.uploaded }, alt_text: block.alt }] : [];
    case 'link': {
      const { label, url } = block;
      return [
        { type: 'actions', elements: [{ type: 'button', text: plain(label), url, action_id: LINK, style: 'primary' }] },
      ];
    }
    case 'buttons': {
      const elements = block.buttons.map(({ label, action, primary }) => ({
        type: 'button' as const,
        text: plain(label),
        action_id: encodeAction(action),
        style: primary ? ('primary' as const) : undefined,
      }));
      return [{ type: 'actions', elements }];
    }
  }
}

const escapeText = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

function spoken(span: Span): string {
  if (typeof span === 'string') return span;
  if ('strong' in span) return span.strong;
  if ('time' in span) return dateOf(span).fallback;
  if ('channel' in span) return `#${span.channel}`;
  if ('command' in span) return `/wordtrail ${span.command}`;
  return span.label;
}

function spokenLines(block: Block): string[] {
  if (block.kind === 'board') return [boardText(block)];
  return block.kind === 'text' ? block.lines.map((line) => line.map(spoken).join('')) : [];
}

/** The cut may fall inside an entity or an emoji, whose first part is then dropped too. */
const plainTextOf = (card: Card) =>
  escapeText(card.flatMap(spokenLines).join('\n'))
    .slice(0, LONGEST_TEXT)
    .replace(/(&\w*|\p{Surrogate})$/u, '');

/** Slack's methods have different defaults: without these, `chat.update` turns an address in the text into a link. */
const UNPARSED = { mrkdwn: false, parse: 'none', link_names: false } as const;

export const NO_PREVIEWS = { unfurl_links: false, unfurl_media: false };

/** Screen readers and notifications get `text` and not the blocks, so it says everything too. */
export function renderCard(card: Card, ping?: string) {
  const blocks = card.flatMap(blocksOf);
  const elements = ping ? [{ type: 'usergroup', usergroup_id: ping } as const] : [];
  if (ping) blocks.push({ type: 'rich_text', elements: [{ type: 'rich_text_section', elements }] });
  return { text: plainTextOf(card), blocks, ...UNPARSED };
}

const FIELDS = {
  text: { type: 'plain_text_input' },
  person: { type: 'users_select' },
  channel: { type: 'conversations_select' },
} as const;

/** Slack keeps what was typed for as long as `fieldId` stays the same. */
export function renderForm(say: Messages, form: Form, site: string, fieldId: string): ModalView {
  const { title, label, card, action, picks = 'text' } = form;
  const field: KnownBlock = {
    type: 'input',
    block_id: fieldId,
    label: plain(label),
    element: { ...FIELDS[picks], action_id: 'answer', focus_on_load: true },
  };
  const above = card.filter(({ kind }) => kind !== 'buttons');
  const below = card.filter(({ kind }) => kind === 'buttons');
  return {
    ...renderSheet(say, [], site),
    title: plain(title),
    submit: plain(say.forms.submit),
    private_metadata: `${site} ${encodeAction(action)}`,
    blocks: [...above.flatMap(blocksOf), field, ...below.flatMap(blocksOf)],
  };
}

/** A card in the place of a form. */
export const renderSheet = (say: Messages, card: Card, site: string): ModalView => ({
  type: 'modal',
  callback_id: FORM,
  title: plain('Wordtrail'),
  close: plain(say.forms.close),
  private_metadata: site,
  blocks: card.flatMap(blocksOf),
});
