// Personal links, and the browsers that they sign in. Each has a token, which identifies one player in one channel, so
// that the web page can take their seat.
import { randomBytes } from 'node:crypto';
import { cleanName } from '../../../input/text.ts';
import type { Tx } from '../../../store/db/db.ts';
import type { Core } from '../../dependencies.ts';
import { Refusal, type Seat, writeOnce } from '../../seats/calls.ts';
import { createLookup, type LinkedVisit, type PageSeat } from './lookup.ts';
import { deleteSignIns, insertLink, type Link, lockLink, renameChannel } from './queries.ts';
import {
  type BrowserCredential,
  CHECK_EVERY_MS,
  type Credential,
  LINK_MS,
  SIGN_IN_MS,
  type SignIn,
  signInKey,
} from './rules.ts';

export { CHAT_NOTE, deleteExpiredLinks, deleteLinks } from './queries.ts';
export { createSignInRenewal } from './renewing.ts';
export type { PageSeat };

const TOKEN_BYTES = 24;

const newToken = () => randomBytes(TOKEN_BYTES).toString('base64url');

const ownerOf = ({ channel, playerId }: Seat) => ({ channelId: channel.id, playerId });

function signInOf({ channelKey, channelName, name }: PageSeat, key: string): SignIn {
  return { key, platform: channelKey.platform, channelName, name };
}

export function createLinks(core: Core) {
  const { findSeat, remember } = createLookup(core);

  /** Returns those of a browser's sign-ins that still work, each with its seat. */
  async function findBrowsers(held: BrowserCredential[], { at, signal }: Pick<Seat, 'at' | 'signal'>) {
    const seats = await Promise.all(held.map((browser) => findSeat({ ...browser, callId: '', at, signal })));
    return held.flatMap((browser, nth) => (seats[nth] ? [{ browser, seat: seats[nth] }] : []));
  }

  /** Returns those of a browser's sign-ins that are for this seat's player and channel. */
  async function findOwnBrowsers(held: BrowserCredential[], own: Seat) {
    const browsers = await findBrowsers(held, own);
    return browsers.filter(({ seat }) => seat.playerId === own.playerId && seat.channel.id === own.channel.id);
  }

  /** Writes for a caller on the page, unless their link or sign-in has ended since their seat was taken. */
  const writeIfLive = <T>(seat: PageSeat, work: (tx: Tx, own: Link) => Promise<T>): Promise<T> =>
    writeOnce(core, seat, async (tx) => {
      const own = await lockLink(tx, seat.credential, ownerOf(seat));
      if (!own) throw new Refusal({ kind: 'dead-link' });
      return work(tx, own);
    });

  return {
    /** Returns the token of a new personal link to a seat that was taken in chat. */
    async create(seat: Seat, channelName?: string): Promise<string> {
      const [token, { at }] = [newToken(), seat];
      const times = { createdAt: at, chattedAt: at, checkAt: at + CHECK_EVERY_MS, expiresAt: at + LINK_MS };
      const link: Link = { kind: 'link', ...ownerOf(seat), channelName: cleanName(channelName) ?? null, ...times };
      await writeOnce(core, seat, (tx) => insertLink(tx, { token }, link));
      remember({ token }, seat);
      return token;
    },

    /** Returns the token of a new link that ends no later than the caller's own, so no link can be renewed for ever. */
    async createFromPage(seat: PageSeat): Promise<string> {
      const token = newToken();
      await writeIfLive(seat, (tx, own) => {
        const expiresAt = Math.min(seat.at + LINK_MS, own.expiresAt);
        return insertLink(tx, { token }, { ...own, kind: 'link', createdAt: seat.at, expiresAt });
      });
      remember({ token }, seat);
      return token;
    },

    /** Like `sessions.seat`, for a call from the page, but it never stores a player or marks a space as present. */
    async seat(visit: LinkedVisit, { worksWhileOff = false } = {}): Promise<PageSeat> {
      const seat = await findSeat(visit);
      if (!seat) throw new Refusal({ kind: 'dead-link' });
      if (seat.channel.game === 'off' && !worksWhileOff) throw new Refusal({ kind: 'game-off' });
      return seat;
    },

    /** Signs a browser in with the seat's link, and returns its token. `held` are the sign-ins that it already has. */
    async signIn(seat: PageSeat, held: BrowserCredential[]): Promise<{ signIn: SignIn; token: string }> {
      if (seat.credential.key !== undefined) throw new Refusal({ kind: 'dead-link' });
      const [existing] = await findOwnBrowsers(held, seat);
      const browser = await writeIfLive(seat, async (tx, link) => {
        if (existing && (await renameChannel(tx, existing.browser, link.channelName))) return existing.browser;
        const added = { key: signInKey(link.channelId, link.playerId), token: newToken() };
        const expiresAt = link.chattedAt + SIGN_IN_MS;
        await insertLink(tx, added, { ...link, kind: 'browser', createdAt: seat.at, expiresAt });
        return added;
      });
      remember(browser, seat);
      const channelName = seat.channelName ?? existing?.seat.channelName ?? null;
      return { signIn: { ...signInOf(seat, browser.key), channelName }, token: browser.token };
    },

    /** Lists those of a browser's sign-ins that still work, even where the game is off. */
    async signIns(held: BrowserCredential[], visit: Pick<Seat, 'at' | 'signal'>): Promise<SignIn[]> {
      return (await findBrowsers(held, visit)).map(({ browser, seat }) => signInOf(seat, browser.key));
    },

    /**
     * Ends this browser's sign-in to the seat, and returns the keys of the cookies to clear. The player's links in the
     * channel end too, since one of them is in the browser's history. Their other browsers stay signed in.
     */
    async signOut(seat: PageSeat, held: BrowserCredential[]): Promise<string[]> {
      const browsers = (await findOwnBrowsers(held, seat)).map(({ browser }) => browser);
      const ended: Credential[] = [seat.credential, ...browsers];
      await writeIfLive(seat, (tx) => deleteSignIns(tx, ownerOf(seat), ended));
      return [...new Set(ended.map(({ key }) => key ?? signInKey(seat.channel.id, seat.playerId)))];
    },
  };
}
