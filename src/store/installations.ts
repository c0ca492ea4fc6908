import { createCipheriv, createDecipheriv, createHash, randomBytes } from 'node:crypto';
import { SetupError } from '../config.ts';
import type { Database } from './schema.ts';
import { readInstallation, readLatestInstalled, upsertSpace } from './spaces.ts';

// Stored as base64 of nonce, tag and text. The space's id is authenticated too, so a token is no use in another's row.

const CIPHER = 'aes-256-gcm';
const NONCE = 12;
const TAG = 16;

/** Slack workspaces' tokens, encrypted with a key that is never stored. */
export function slackInstallations(db: Database, secret: string, now: () => number) {
  const key = createHash('sha256').update(secret).digest();
  return {
    async read(space: string): Promise<string | undefined> {
      const sealed = await readInstallation(db.read, { platform: 'slack', space });
      return sealed && unseal(key, space, Buffer.from(sealed, 'base64'));
    },
    async write(space: string, token: string): Promise<void> {
      const install = { installation: seal(key, space, token).toString('base64'), installedAt: now(), removedAt: null };
      await db.write((tx) => upsertSpace(tx, { platform: 'slack', space }, install));
    },
    latest: (most: number) => readLatestInstalled(db.read, 'slack', most),
  };
}

function seal(key: Buffer, space: string, token: string): Buffer {
  const nonce = randomBytes(NONCE);
  const cipher = createCipheriv(CIPHER, key, nonce).setAAD(Buffer.from(space));
  const text = Buffer.concat([cipher.update(token), cipher.final()]);
  return Buffer.concat([nonce, cipher.getAuthTag(), text]);
}

function unseal(key: Buffer, space: string, sealed: Buffer): string {
  try {
    const decipher = createDecipheriv(CIPHER, key, sealed.subarray(0, NONCE), { authTagLength: TAG });
    decipher.setAAD(Buffer.from(space)).setAuthTag(sealed.subarray(NONCE, NONCE + TAG));
    return Buffer.concat([decipher.update(sealed.subarray(NONCE + TAG)), decipher.final()]).toString();
  } catch {
    throw new SetupError(
      `SLACK_ENCRYPTION_KEY does not open the token of ${space}. Set the key that it was stored with.`,
    );
  }
}
