import { text } from './card.ts';
import type { Context } from './command.ts';
import { within } from './deadline.ts';
import { isHost } from './hosts.ts';

const LOOKUP_MS = 700;

/** Returns a footnote, for any private reply to a host, that says why the channel's posts are paused. */
export async function pauseFootnote(context: Context) {
  const { seat, call, say, monitor } = context;
  const { paused, posts } = seat.channel;
  if (!paused || posts !== 'on') return undefined;
  const reportFault = (error: unknown) => monitor.failed(seat.channelKey.platform, 'profile', error);
  const isToHost = await within(LOOKUP_MS, isHost(context)).catch(reportFault);
  if (!isToHost) return undefined;
  return text(call.invite ? say.post.invite(call.invite) : say.post.paused(paused));
}
