// Decides whether the caller is a host, and so may run the hosts' commands.
import type { Command, Context } from './command.ts';
import type { Profile } from './platform.ts';

export const isHost = async (context: Context): Promise<boolean> => isHostOf(context, await context.call.profile());

/** Whether the caller, given their role there, hosts `channel` (by default the seat's). A guest never hosts. */
export async function isHostOf({ sessions, seat }: Context, { role }: Profile, channel?: string): Promise<boolean> {
  if (role !== 'member') return role === 'admin';
  return (await sessions.hosts.list(seat, channel)).some(({ id }) => id === seat.person.id);
}

export async function mayRun({ hosts, isOpenIfUnhosted }: Command, context: Context): Promise<boolean> {
  if (!hosts || (await isHost(context))) return true;
  return Boolean(isOpenIfUnhosted) && (await context.call.profile()).role === 'member' && isUnclaimed(context);
}

/** Whether the channel has no setup, hosts or exclusions. An excluded player must not become host and undo that. */
async function isUnclaimed({ sessions, seat }: Context): Promise<boolean> {
  if (seat.channel.posts !== null) return false;
  const [hosts, { names, forgotten }] = [await sessions.hosts.list(seat), await sessions.exclusions.list(seat)];
  return hosts.length + names.length + forgotten === 0;
}

/** Returns the sentence that tells a refused caller which hosts to ask, and tells a guest that guests cannot host. */
export async function whomToAsk({ sessions, seat, say, call }: Context, channel?: string): Promise<string> {
  if (call.directory?.choosesHosts) return say.hosts.byServer;
  const ask = say.hosts.ask((await sessions.hosts.list(seat, channel)).map(({ name }) => name));
  return (await call.profile()).role === 'player' ? `${ask} ${say.hosts.notGuests}` : ask;
}
