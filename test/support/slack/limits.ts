// Block Kit's limits. As on Slack, an unknown property is refused; so is any block or element not modelled here.
import { z } from 'zod';
import { allDistinct, describeIssues } from '../loopback.ts';
import { Violation } from './refusal.ts';

const text = (max: number) => z.string().min(1).max(max);
const id = text(255).optional();
const flag = z.boolean().optional();

const plainText = (max: number) => z.strictObject({ type: z.literal('plain_text'), text: text(max), emoji: flag });
const mrkdwn = (max: number) => z.strictObject({ type: z.literal('mrkdwn'), text: text(max), verbatim: flag });
const anyText = (max: number) => z.discriminatedUnion('type', [plainText(max), mrkdwn(max)]);

const button = z.strictObject({
  type: z.literal('button'),
  text: plainText(75),
  action_id: id,
  value: text(2000).optional(),
  url: text(3000).optional(),
  style: z.enum(['primary', 'danger']).optional(),
  accessibility_label: text(75).optional(),
});

const textInput = z.strictObject({
  type: z.literal('plain_text_input'),
  action_id: id,
  placeholder: plainText(150).optional(),
  initial_value: z.string().optional(),
  multiline: flag,
  focus_on_load: flag,
  min_length: z.int().min(0).max(3000).optional(),
  max_length: z.int().min(1).max(3000).optional(),
  dispatch_action_config: z.looseObject({}).optional(),
});

const style = z.strictObject({ bold: flag, italic: flag, strike: flag, code: flag }).optional();
const filled = z.string().min(1);
const textSpan = z.strictObject({ type: z.literal('text'), text: filled, style });
const linkSpan = z.strictObject({ type: z.literal('link'), url: z.url(), text: filled.optional(), style });
const span = z.discriminatedUnion('type', [
  textSpan,
  linkSpan,
  z.strictObject({ type: z.literal('date'), timestamp: z.int(), format: filled, fallback: filled.optional(), style }),
  z.strictObject({ type: z.literal('channel'), channel_id: filled, style }),
  z.strictObject({ type: z.literal('user'), user_id: filled, style }),
  z.strictObject({ type: z.literal('usergroup'), usergroup_id: filled, style }),
  z.strictObject({ type: z.literal('broadcast'), range: z.enum(['here', 'channel', 'everyone']) }),
  z.strictObject({ type: z.literal('emoji'), name: filled }),
]);

// Assumed: a rich text container may not be empty.
const richTextPart = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('rich_text_section'), elements: z.array(span).min(1) }),
  z.strictObject({
    type: z.literal('rich_text_preformatted'),
    elements: z.array(z.discriminatedUnion('type', [textSpan, linkSpan])).min(1),
    border: z.literal([0, 1]).optional(),
  }),
]);

function blockOf<Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) {
  return z.strictObject({ type: z.literal(type), block_id: id, ...shape });
}

const block = z.discriminatedUnion('type', [
  blockOf('divider', {}),
  blockOf('header', { text: plainText(150) }),
  blockOf('context', { elements: z.array(anyText(3000)).min(1).max(10) }),
  blockOf('rich_text', { elements: z.array(richTextPart).min(1) }),
  blockOf('section', {
    text: anyText(3000).optional(),
    fields: z.array(anyText(2000)).min(1).max(10).optional(),
    accessory: button.optional(),
    expand: flag,
  }).refine((section) => section.text || section.fields, 'a section needs text or fields'),
  blockOf('image', {
    alt_text: text(2000),
    title: plainText(2000).optional(),
    image_url: text(3000).optional(),
    slack_file: z.strictObject({ id: filled }).optional(),
  }).refine((image) => !image.image_url !== !image.slack_file, 'an image takes either image_url or slack_file'),
  blockOf('actions', {
    elements: z
      .array(button)
      .min(1)
      .max(25)
      .refine((buttons) => allDistinct(buttons.map(({ action_id }) => action_id)), 'action_id repeats'),
  }),
  blockOf('input', {
    label: plainText(2000),
    element: textInput.or(
      z.strictObject({ type: z.literal(['users_select', 'conversations_select']), action_id: id, focus_on_load: flag }),
    ),
    hint: plainText(2000).optional(),
    optional: flag,
    dispatch_action: flag,
  }),
]);
export type Block = z.infer<typeof block>;

const blockList = (max: number) =>
  z
    .array(block)
    .max(max)
    .refine((blocks) => allDistinct(blocks.map(({ block_id }) => block_id)), 'block_id repeats');

const content = z.object({
  // Slack cuts longer text short, which for a bot is as bad as a refusal.
  text: z.string().max(40_000).optional(),
  blocks: blockList(50).optional(),
  metadata: z
    .object({ event_type: z.string().regex(/^[^.]+$/), event_payload: z.looseObject({}).optional() })
    .optional(),
  thread_ts: z.string().optional(),
});
export type Content = z.infer<typeof content>;

const modal = z
  .strictObject({
    type: z.literal('modal'),
    title: plainText(24),
    submit: plainText(24).optional(),
    close: plainText(24).optional(),
    blocks: blockList(100),
    callback_id: id,
    private_metadata: z.string().max(3000).optional(),
    clear_on_close: flag,
    notify_on_close: flag,
  })
  .refine(({ submit, blocks }) => submit || blocks.every(({ type }) => type !== 'input'), 'input blocks need submit');
export type Modal = z.infer<typeof modal>;

export function within<T>(limits: z.ZodType<T>, body: unknown, error = 'invalid_arguments'): T {
  const result = limits.safeParse(body);
  if (!result.success) throw new Violation(error, describeIssues(result.error));
  return result.data;
}

export function checkContent(body: unknown): Content {
  const checked = within(content, body, 'invalid_blocks');
  if (!checked.text && !checked.blocks?.length) throw new Violation('no_text', 'neither text nor blocks');
  return checked;
}

export function checkModal(view: unknown): Modal {
  return within(modal, view);
}
