// The hosts that a channel keeps for itself, on a platform that has no setting for them.
import { MOST_HOSTS } from '../../../rules/channel.ts';
import { findChannel, lockChannel } from '../../../store/channels.ts';
import type { Parts } from '../../dependencies.ts';
import { type Person, type Seat, writeOnce } from '../../seats/calls.ts';
import { storePeople } from '../../seats/seats.ts';
import { deleteHost, insertHost, readHosts } from './queries.ts';

export interface Host {
  id: string;
  name: string | null;
}

export const createHosts = (parts: Parts) => ({
  async hosts({ channel }: Seat, ofChannel?: string): Promise<Host[]> {
    const { read } = parts.db;
    const asked = ofChannel === undefined ? channel : await findChannel(read, channel.spaceId, ofChannel);
    return asked ? (await readHosts(read, asked.id)).map(({ externalId, name }) => ({ id: externalId, name })) : [];
  },

  addHost: (seat: Seat, person: Person) =>
    writeOnce(parts, seat, async (tx) => {
      const channel = await lockChannel(tx, seat.channel.id);
      const hosts = await readHosts(tx, channel.id);
      if (hosts.some(({ externalId }) => externalId === person.id)) return 'already';
      if (hosts.length >= MOST_HOSTS) return 'full';
      for (const player of await storePeople(tx, seat.place, [person])) await insertHost(tx, channel, player);
      return 'added';
    }),

  removeHost: (seat: Seat, personId: string) =>
    writeOnce(parts, seat, async (tx) => {
      const channel = await lockChannel(tx, seat.channel.id);
      const host = (await readHosts(tx, channel.id)).find(({ externalId }) => externalId === personId);
      if (host) await deleteHost(tx, channel, host);
      return host !== undefined;
    }),
});
