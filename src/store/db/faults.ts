// Explains why a database would not open, and how to fix it. Each pattern is tested on the error's code and message.

import { UNFILLED } from '../../config.ts';
import { folderOfCopies } from './database.ts';

type Fixes = [cause: RegExp, fix: string][];

const POSTGRES: Fixes = [
  [
    /SELF_SIGNED_CERT|UNABLE_TO_(VERIFY_LEAF|GET_ISSUER)/,
    "Its certificate is not from a known authority. Add sslrootcert=FILE to DATABASE_URL, with your host's CA certificate, or use sslmode=no-verify to encrypt without checking.",
  ],
  [/ERR_TLS_CERT_ALTNAME_INVALID/, 'Its certificate is for another name. Use that host name in DATABASE_URL.'],
  [/CERT_HAS_EXPIRED|CERT_NOT_YET_VALID/, "Its certificate is out of date. Renew it, or correct this machine's clock."],
  [/^(ENOENT|EACCES|EISDIR) .*(open|read)/, 'Correct the path of the certificate that DATABASE_URL names.'],
  [/does not support SSL/, 'It has no TLS. Turn that on, or set sslmode=disable in DATABASE_URL.'],
  [
    /no encryption|SSL off|(SSL|TLS).* required|insecure/i,
    'It takes only TLS. Take sslmode=disable out of DATABASE_URL, and unset PGSSLMODE.',
  ],
  [/pg_hba\.conf/, "Allow this machine in the server's pg_hba.conf, or in your host's list of addresses."],
  [
    /password must be a string|no password/i,
    'It needs a password. Write it as postgres://user:password@host/database.',
  ],
  [/^28|authentication failed|no such user/i, 'Correct the user and password in DATABASE_URL.'],
  [/^3D000|no such database/, 'Create that database, or correct the name at the end of DATABASE_URL.'],
  [/^3F000|^42501 .*(sch[eé]ma|esquema)/i, 'Have its owner run GRANT USAGE, CREATE ON SCHEMA public TO this user.'],
  [/^42501/, "This user has no rights on Wordtrail's tables. Connect as the one that made them."],
  [/^42P07/, 'Another program has its tables here. Give Wordtrail a database or schema of its own.'],
  [/^25006/, 'It is read-only. Point DATABASE_URL at the primary server.'],
  [
    /^53300|max_client_conn/,
    'It has no connection to spare. Wordtrail uses up to ten: raise its limit, or use a pooler.',
  ],
  [/^53100/, 'Its disk is full. Make room there.'],
  [/statement pooling/, "Set the pooler's pool_mode to transaction or session."],
  [/unsupported startup parameter/, 'The pooler does not take that. Remove it from DATABASE_URL, or unset PGOPTIONS.'],
  [/^(ENOTFOUND|EAI_AGAIN)/, 'Correct the host name in DATABASE_URL.'],
  [/^ECONNREFUSED/, 'Start the server, or correct the host and port in DATABASE_URL.'],
  [
    /timeout|^E(TIMEDOUT|NETUNREACH|HOSTUNREACH)/,
    'Nothing answers. Check the host and port in DATABASE_URL, and any firewall.',
  ],
];

const SQLITE: Fixes = [
  [/^SQLITE_(FULL|IOERR)/, 'Make room on its disk, and check that the disk is sound.'],
  [/^SQLITE_BUSY/, 'Close the program that has it locked.'],
  [/^SQLITE_READONLY/, 'Let this user write the file and its folder.'],
  [/^SQLITE_CANTOPEN/, 'Set DATABASE_URL to a file that Wordtrail can write, in a folder that it can write.'],
  [/directory does not exist/, 'Set DATABASE_URL to a file that Wordtrail can write, in a folder that exists.'],
  [/NODE_MODULE_VERSION|bindings file/, 'Its driver was not built for this Node. Run: npm rebuild better-sqlite3'],
];

const causeOf = (error: Error) => error.message.split('\n')[0] || ('code' in error ? error.code : 'no answer');

const fixFor = (fixes: Fixes, error: Error) =>
  fixes.find(([cause]) => cause.test(`${'code' in error ? error.code : ''} ${error.message}`))?.[1];

export function postgresFault(url: string, error: Error): string {
  if (/\$\{|\{\{/.test(url)) return `DATABASE_URL ${UNFILLED}`;
  // The driver has mistaken part of the password for the server's name, so its own message could leak the password.
  if (hasRawPassword(url, error)) {
    return 'DATABASE_URL is cut short, or not a valid URL. In its password, write # as %23, / as %2F and ? as %3F.';
  }
  const fix = fixFor(POSTGRES, error) ?? 'Check DATABASE_URL, and that the server is running.';
  return `Cannot use the PostgreSQL database (${causeOf(error)}). ${fix}`;
}

/** Detects an unescaped `#`, `/` or `?` in a password, which ends a URL's authority. In `.env`, `#` ends the line. */
function hasRawPassword(url: string, error: Error): boolean {
  const [, authority = '', rest = ''] = /\/\/([^/?#]*)(.*)/s.exec(url) ?? [];
  if (rest.includes('#') || !URL.canParse(url.replace('@/', '@host/'))) return true;
  const lacksAt = authority.includes(':') && !authority.includes('@');
  return lacksAt && (/^[^=]*@/.test(rest) || (rest === '' && /ENOTFOUND|EAI_AGAIN/.test(error.message)));
}

export function sqliteFault(path: string, error: Error): string {
  const restore = `Run wordtrail restore with a backup: the bot keeps its own in ${folderOfCopies(path)}`;
  const fix =
    fixFor([[/^SQLITE_(NOTADB|CORRUPT)/, restore], ...SQLITE], error) ??
    'Set DATABASE_URL to a file that Wordtrail can write.';
  return `Cannot use the database file ${path} (${causeOf(error)}). ${fix}`;
}
