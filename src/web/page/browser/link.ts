// The personal link that opened this tab. The page needs it only until the browser is known to keep a sign-in cookie.
import { deleteStored, readStored, writeStored } from './storage.ts';

/** Finds the token in a link, ignoring any full stop or bracket that a chat app has taken for part of the link. */
export const tokenIn = (link: string): string | undefined => /#([\w-]+)/.exec(link)?.[1];

/** Moves the token from the address bar, where others could see it, into this tab's storage. */
function takeToken(): string | undefined {
  const given = tokenIn(location.hash);
  if (!given) return readStored('sessionStorage', 'token');
  // A browser that refuses storage keeps the token in the address, or a reload would lose it.
  if (writeStored('sessionStorage', 'token', given)) history.replaceState(history.state, '', location.pathname);
  return given;
}

export let token = takeToken();

export function dropToken(): void {
  token = undefined;
  deleteStored('sessionStorage', 'token');
  history.replaceState(history.state, '', location.pathname);
}

// Opening another link in this tab changes only the hash, which does not reload the page by itself.
addEventListener('hashchange', () => {
  if (!tokenIn(location.hash)) return;
  history.replaceState(null, '');
  location.reload();
});
