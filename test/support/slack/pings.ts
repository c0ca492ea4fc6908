import type { Block, Content } from './limits.ts';

const MARKED = /<(?:@\w+|!(?:here|channel|everyone|subteam\^\w+))(?:\|[^>]*)?>/g;
const MARKED_OR_BARE = new RegExp(`${MARKED.source}|\\B@(?:here|channel|everyone)\\b`, 'g');

/** The mentions in a message that notify. Assumed, to be safe: edits and ephemeral messages notify as posts do. */
export function pinged({ text = '', blocks = [] }: Content, linkNames: boolean): string[] {
  return [...mentions(text, linkNames), ...blocks.flatMap(pingedByBlock)];
}

function mentions(text: string, bareToo: boolean): string[] {
  return text.match(bareToo ? MARKED_OR_BARE : MARKED) ?? [];
}

function pingedByBlock(block: Block): string[] {
  if (block.type === 'rich_text') {
    return block.elements.flatMap((part) =>
      part.elements.flatMap((span) => {
        if (span.type === 'user') return `<@${span.user_id}>`;
        if (span.type === 'usergroup') return `<!subteam^${span.usergroup_id}>`;
        return span.type === 'broadcast' ? `<!${span.range}>` : [];
      }),
    );
  }
  if (block.type !== 'section' && block.type !== 'context') return [];
  const texts = block.type === 'context' ? block.elements : [block.text, ...(block.fields ?? [])];
  return texts.flatMap((object) => (object?.type === 'mrkdwn' ? mentions(object.text, !object.verbatim) : []));
}
