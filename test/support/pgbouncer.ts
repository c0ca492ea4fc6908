import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { freePort } from './child.ts';
import { tempFolder } from './folders.ts';
import { until } from './loopback.ts';

/** Where Debian puts it. */
const PGBOUNCER = '/usr/sbin/pgbouncer';

export const hasPgBouncer = existsSync(PGBOUNCER);

/** The URL of a database through a pooler that lasts until the test ends. Its few connections change hands often. */
export async function pooled(database: string, mode: 'transaction' | 'statement'): Promise<string> {
  const [url, port, folder] = [new URL(database), await freePort(), tempFolder()];
  const settings = `[databases]
* = host=${url.hostname} port=${url.port} user=${url.username}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = any
pool_mode = ${mode}
default_pool_size = 3
server_round_robin = 1
`;
  chmodSync(folder, 0o755);
  writeFileSync(join(folder, 'pgbouncer.ini'), settings);
  // It refuses to run as root.
  const user = process.getuid?.() === 0 ? ['--user', 'postgres'] : [];
  const pooler = spawn(PGBOUNCER, [...user, join(folder, 'pgbouncer.ini')]);
  const ended = once(pooler, 'close');
  onTestFinished(async () => void (await Promise.all([ended, pooler.kill('SIGKILL')])));
  let log = '';
  pooler.stderr.on('data', (text) => (log += text));
  await until(() => log.includes('process up'));
  return Object.assign(url, { port }).href;
}
