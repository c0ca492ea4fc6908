import { readStored, writeStored } from './storage.ts';

/** Moves the personal link's token from the address bar, where others could see it, into this tab's storage. */
function takeToken(): string | undefined {
  const given = location.hash.slice(1);
  if (!given) return readStored('sessionStorage', 'token');
  writeStored('sessionStorage', 'token', given);
  history.replaceState(null, '', location.pathname);
  return given;
}

export const token = takeToken();

// Opening another link in this tab changes only the hash, which does not reload the page by itself.
addEventListener('hashchange', () => location.reload());
