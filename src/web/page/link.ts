import { recall, remember } from './storage.ts';

/** Out of the address bar, where it could be seen or copied, and into this tab's own storage. */
function takeToken(): string | undefined {
  const given = location.hash.slice(1);
  if (!given) return recall('sessionStorage', 'token');
  remember('sessionStorage', 'token', given);
  history.replaceState(null, '', location.pathname);
  return given;
}

export const token = takeToken();

// Another link, opened in the same tab, loads no new page by itself.
addEventListener('hashchange', () => location.reload());
