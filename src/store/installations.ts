import { createCipheriv, createDecipheriv, createHash, randomBytes } from 'node:crypto';
import { SetupError } from '../config.ts';
import type { Database } from './db/db.ts';
import { readInstaller } from './organisations/organisations.ts';
import { readLatestInstalled, upsertSpace } from './spaces.ts';

// Stored as base64 of nonce, tag and text. The space's id is authenticated too, so a token is no use in another's row.

const CIPHER = 'aes-256-gcm';
const NONCE = 12;
const TAG = 16;

/**
 * Slack workspaces' tokens, encrypted with a key that is never stored.
 * The first secret seals them. The rest are earlier readings of the same setting, which may have sealed some.
 */
export function slackInstallations(db: Database, secrets: [string, ...string[]], now: () => number) {
  const key = keyOf(secrets[0]);
  return {
    async read(space: string): Promise<string | undefined> {
      const found = await readInstaller(db.read, { platform: 'slack', space });
      return found?.installation ? unseal(secrets, found.space, Buffer.from(found.installation, 'base64')) : undefined;
    },
    async write(space: string, token: string): Promise<void> {
      const install = { installation: seal(key, space, token).toString('base64'), installedAt: now(), removedAt: null };
      await db.write((tx) => upsertSpace(tx, { platform: 'slack', space }, install));
    },
    latest: (most: number) => readLatestInstalled(db.read, 'slack', most),
  };
}

const keyOf = (secret: string) => createHash('sha256').update(secret).digest();

function seal(key: Buffer, space: string, token: string): Buffer {
  const nonce = randomBytes(NONCE);
  const cipher = createCipheriv(CIPHER, key, nonce).setAAD(Buffer.from(space));
  const text = Buffer.concat([cipher.update(token), cipher.final()]);
  return Buffer.concat([nonce, cipher.getAuthTag(), text]);
}

function unseal([secret, ...others]: string[], space: string, sealed: Buffer): string {
  if (secret === undefined) {
    throw new SetupError(
      `SLACK_ENCRYPTION_KEY does not open the token of ${space}. Set the key that it was stored with.`,
    );
  }
  try {
    const decipher = createDecipheriv(CIPHER, keyOf(secret), sealed.subarray(0, NONCE), { authTagLength: TAG });
    decipher.setAAD(Buffer.from(space)).setAuthTag(sealed.subarray(NONCE, NONCE + TAG));
    return Buffer.concat([decipher.update(sealed.subarray(NONCE + TAG)), decipher.final()]).toString();
  } catch {
    return unseal(others, space, sealed);
  }
}
