import type { KnownBlock, ModalView, RichTextElement } from '@slack/web-api';
import { encodeAction } from '../../chat/action.ts';
import { type Block, boardText, type Card, type Span } from '../../chat/card.ts';
import { commandLineIn, type Form, type Messages } from '../../chat/platform.ts';

// Text goes in rich text blocks, which Slack never parses. Slack's markup has no way to escape *, _, ~ or backticks.

export const FORM_ID = 'wordtrail';
/** The action id of every link button. It cannot clash with an encoded action, which always contains a `?`. */
export const LINK_ID = 'link';

/** Slack refuses an edit whose `text` is longer than this. The blocks are not cut, and still show everything. */
const LONGEST_TEXT = 4000;

const plain = (text: string) => ({ type: 'plain_text', text, emoji: false }) as const;
const seconds = (time: number) => Math.floor(time / 1000);

/** Slack writes a date in each reader's language, so the format and the fallback contain no words to translate. */
function dateOf({ time, isSoon }: Extract<Span, { time: number }>) {
  const [day, clock = ''] = new Date(time).toISOString().split(/[T.]/);
  return isSoon
    ? { timestamp: seconds(time), format: '{time_secs}', fallback: `${clock} UTC` }
    : { timestamp: seconds(time), format: '{date_long_pretty}, {time}', fallback: `${day} ${clock.slice(0, 5)} UTC` };
}

const commandText = ({ command, language = 'en' }: Extract<Span, { command: string }>) =>
  `/wordtrail ${commandLineIn(command, language)}`;

function elementOf(span: Span): RichTextElement {
  if (typeof span === 'string') return { type: 'text', text: span };
  if ('strong' in span) return { type: 'text', text: span.strong, style: { bold: true } };
  if ('time' in span) return { type: 'date', ...dateOf(span) };
  if ('channel' in span) return { type: 'channel', channel_id: span.channel };
  if ('command' in span) return { type: 'text', text: commandText(span), style: { code: true } };
  return { type: 'link', url: span.link, text: span.label };
}

const buttonOf = (label: string, actionId: string, isPrimary?: boolean) =>
  ({ type: 'button', text: plain(label), action_id: actionId, style: isPrimary ? 'primary' : undefined }) as const;

function blocksOf(block: Block): KnownBlock[] {
  switch (block.kind) {
    case 'text': {
      const spans = block.lines.flatMap((line, index) => (index > 0 ? ['\n', ...line] : line));
      const elements = spans.filter(Boolean).map(elementOf);
      return [{ type: 'rich_text', elements: [{ type: 'rich_text_section', elements }] }];
    }
    case 'board': {
      const elements = [{ type: 'text', text: boardText(block) } as const];
      return [{ type: 'rich_text', elements: [{ type: 'rich_text_preformatted', elements }] }];
    }
    case 'picture':
      return block.uploaded ? [{ type: 'image', slack_file: { id: block.uploaded }, alt_text: block.alt }] : [];
    case 'link':
      return [{ type: 'actions', elements: [{ ...buttonOf(block.label, LINK_ID, true), url: block.url }] }];
    case 'buttons': {
      const elements = block.buttons.map(({ label, action, primary }) =>
        buttonOf(label, encodeAction(action), primary),
      );
      return [{ type: 'actions', elements }];
    }
  }
}

const escapeText = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

function plainSpan(span: Span): string {
  if (typeof span === 'string') return span;
  if ('strong' in span) return span.strong;
  if ('time' in span) return dateOf(span).fallback;
  if ('channel' in span) return `#${span.channel}`;
  if ('command' in span) return commandText(span);
  return span.label;
}

function plainLines(block: Block): string[] {
  if (block.kind === 'board') return [boardText(block)];
  return block.kind === 'text' ? block.lines.map((line) => line.map(plainSpan).join('')) : [];
}

/** Cuts the text to Slack's limit, and drops any half of an entity or an emoji that the cut leaves. */
const plainTextOf = (card: Card) =>
  escapeText(card.flatMap(plainLines).join('\n'))
    .slice(0, LONGEST_TEXT)
    .replace(/(&\w*|\p{Surrogate})$/u, '');

/** Slack's methods have different defaults: without these, `chat.update` turns an address in the text into a link. */
const UNPARSED = { mrkdwn: false, parse: 'none', link_names: false } as const;

export const NO_PREVIEWS = { unfurl_links: false, unfurl_media: false };

/** Screen readers and notifications use `text` and not the blocks, so `text` repeats the whole card. */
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
export function renderForm(say: Messages, form: Form, encodedSite: string, fieldId: string): ModalView {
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
    ...renderModal(say, [], encodedSite),
    title: plain(title),
    submit: plain(say.forms.submit),
    private_metadata: `${encodedSite} ${encodeAction(action)}`,
    blocks: [...above.flatMap(blocksOf), field, ...below.flatMap(blocksOf)],
  };
}

/** Renders a card as a modal with no input field, to replace an open form. */
export const renderModal = (say: Messages, card: Card, encodedSite: string): ModalView => ({
  type: 'modal',
  callback_id: FORM_ID,
  title: plain('Wordtrail'),
  close: plain(say.forms.close),
  private_metadata: encodedSite,
  blocks: card.flatMap(blocksOf),
});
