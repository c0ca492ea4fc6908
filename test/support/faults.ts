// The same misfortunes on either platform, for the next message that the bot sends.
import type { DiscordStage } from './stages/discord.ts';
import type { SlackStage } from './stages/slack.ts';
import { fail, type Post, type Room } from './stages/stage.ts';

const DISCORD = {
  refused: { status: 403, code: 50013 },
  filtered: { status: 400, code: 200000 },
  'put off': { status: 429, retryAfter: 60 },
  'put off briefly': { status: 429, retryAfter: 2 },
  'answer lost': { drop: 'reset', applied: true },
  lost: { drop: 'reset' },
} as const;

const SLACK = {
  ...DISCORD,
  refused: { error: 'not_in_channel' },
  filtered: { error: 'invalid_arguments' },
} as const;

type ChatStage = DiscordStage | SlackStage;

const isDiscord = (stage: ChatStage): stage is DiscordStage => 'DISCORD_TOKEN' in stage.env;

export function spoilNextPost(stage: ChatStage, how: keyof typeof DISCORD, hooks: { after?(): void } = {}): void {
  if (isDiscord(stage)) {
    stage.standIn.inject({ method: 'POST', path: /^\/channels\/\d+\/messages$/, ...DISCORD[how], ...hooks });
  } else {
    stage.standIn.inject('chat.postMessage', { ...SLACK[how], ...hooks });
  }
}

/** Makes a post's first button send another id, as no real client could. */
export function forgeButton(stage: ChatStage, room: Room, post: Post, id: string): void {
  if (isDiscord(stage)) {
    const message = stage.standIn.messages(room.id).find((one) => one.id === post.id);
    Object.assign(message?.components[0]?.components[0] ?? fail('no button'), { custom_id: id });
  } else {
    const message = stage.standIn.messages(room.id).find((one) => one.ts === post.id);
    const row = message?.blocks?.find((block) => block.type === 'actions');
    Object.assign(row?.elements[0] ?? fail('no button'), { action_id: id });
  }
}
