// Who may host.
import type { Command, Context } from './command.ts';
import type { Profile } from './platform.ts';

export const isHost = async (context: Context): Promise<boolean> => isHostOf(context, await context.call.profile());

/** Of this channel or another, in which the caller has that role. A member who is made a guest stops hosting. */
export async function isHostOf({ sessions, seat }: Context, { role }: Profile, channel?: string): Promise<boolean> {
  if (role !== 'member') return role === 'admin';
  return (await sessions.hosts.list(seat, channel)).some(({ id }) => id === seat.person.id);
}

export async function mayRun({ hosts, claimsChannel }: Command, context: Context): Promise<boolean> {
  if (!hosts || (await isHost(context))) return true;
  return Boolean(claimsChannel) && (await context.call.profile()).role === 'member' && isUpForGrabs(context);
}

/** Nobody has set it up, or been made its host, or excluded a player who might now restore themselves. */
async function isUpForGrabs({ sessions, seat }: Context): Promise<boolean> {
  if (seat.channel.posts !== null) return false;
  const [hosts, { names, forgotten }] = [await sessions.hosts.list(seat), await sessions.exclusions.list(seat)];
  return hosts.length + names.length + forgotten === 0;
}

/** For a refusal, so that whoever gets it knows whom to ask. */
export async function whoHosts({ sessions, seat, say, call }: Context, channel?: string): Promise<string> {
  if (call.directory?.choosesHosts) return say.hosts.byServer;
  return say.hosts.ask((await sessions.hosts.list(seat, channel)).map(({ name }) => name));
}
