// PostgreSQL behind a relay on loopback, which can put it at a distance, count its round trips, and lose it.
import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

/** An ErrorResponse is `E`, its length, and then its fields, of which the translated severity comes first. */
function withFrenchSeverity(bytes: Buffer): Buffer {
  const at = bytes.indexOf('SERROR\0');
  if (at < 5) return bytes;
  const french = Buffer.concat([bytes.subarray(0, at), Buffer.from('SERREUR'), bytes.subarray(at + 'SERROR'.length)]);
  french.writeInt32BE(bytes.readInt32BE(at - 4) + 1, at - 4);
  return french;
}

export async function startProxy(database: string, roundTripMs = 0) {
  const url = new URL(database);
  const links = new Set<{ near: Socket; far: Socket; isSilent: boolean }>();
  let inFrench = false;
  let cutAfter: { text: string; onLost(): void } | undefined;
  /** What the client sent in each round trip. */
  const requests: string[] = [];

  const relay = createServer({ noDelay: true }, (near) => {
    const far = connect({ port: Number(url.port), host: url.hostname, noDelay: true });
    const link = { near, far, isSilent: false };
    let sending = Promise.resolve();
    let hasBeenAnswered = true;
    let doom: typeof cutAfter;
    links.add(link);

    // The whole delay is on the way there, since a timer cannot wait half a millisecond.
    near.on('data', (bytes) => {
      if (link.isSilent) return;
      if (hasBeenAnswered) requests.push(bytes.toString('latin1', 0, 200));
      hasBeenAnswered = false;
      if (cutAfter && bytes.includes(cutAfter.text)) [doom, cutAfter] = [cutAfter, undefined];
      const arrival = roundTripMs > 0 ? sleep(roundTripMs) : undefined;
      sending = sending.then(() => arrival).then(() => void far.write(bytes));
    });
    far.on('data', (bytes) => {
      hasBeenAnswered = true;
      if (!doom) return void near.write(inFrench ? withFrenchSeverity(bytes) : bytes);
      if (!near.destroyed) doom.onLost();
      near.destroy();
    });
    for (const socket of [near, far]) {
      socket.on('error', () => socket.destroy());
      socket.on('close', () => {
        links.delete(link);
        near.destroy();
        far.destroy();
      });
    }
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');

  return {
    url: Object.assign(new URL(url), { port: (relay.address() as AddressInfo).port }).href,
    requests,
    /** The open connections pass nothing more on, and stay open. */
    silence() {
      for (const link of links) link.isSilent = true;
    },
    /** The next request with this text in it reaches the server, and its connection is cut before the answer. */
    loseAnswerTo(text: string, onLost = () => {}) {
      cutAfter = { text, onLost };
    },
    /** From now on an error's severity is ERREUR, as a server whose `lc_messages` is French sends it. */
    speakFrench() {
      inFrench = true;
    },
    stop() {
      for (const { near } of links) near.destroy();
      relay.close();
    },
  };
}
