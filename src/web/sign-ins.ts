// The routes that sign a browser in and out.
import type { Cookies } from './cookies.ts';
import { AS_COMMAND, callSchema, NEVER_ABORTED, type Router, type WebDependencies } from './router.ts';

const EVEN_WHILE_OFF = { ...AS_COMMAND, worksWhileOff: true };

export function addSignInRoutes({ route, seatlessRoute }: Router, deps: WebDependencies, cookies: Cookies): void {
  const { links } = deps.sessions;

  // This route needs no header: it changes nothing, and another site cannot read its reply.
  seatlessRoute('sign-ins', async (context) => ({
    signIns: await links.signIns(cookies.held(context), { at: deps.now(), signal: NEVER_ABORTED }),
  }));

  route(
    'POST',
    'sign-in',
    callSchema,
    async (seat, _, context) => {
      const { signIn, token } = await links.signIn(seat, cookies.held(context));
      cookies.set(context, { key: signIn.key, token });
      return signIn;
    },
    EVEN_WHILE_OFF,
  );

  route(
    'POST',
    'sign-out',
    callSchema,
    async (seat, _, context) => {
      for (const key of await links.signOut(seat, cookies.held(context))) cookies.clear(context, key);
      return {};
    },
    EVEN_WHILE_OFF,
  );

  route('POST', 'link', callSchema, async (seat) => ({ token: await links.createFromPage(seat) }), AS_COMMAND);
}
