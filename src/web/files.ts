// The page, as `scripts/bundle-page.ts` builds it.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname } from 'node:path';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { secureHeaders } from 'hono/secure-headers';

const [SELF, NONE] = [["'self'"], ["'none'"]];

const headers = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: NONE,
    scriptSrc: SELF,
    styleSrc: SELF,
    fontSrc: SELF,
    imgSrc: SELF,
    connectSrc: SELF,
    baseUri: NONE,
    formAction: NONE,
    frameAncestors: NONE,
  },
  xFrameOptions: 'DENY',
  // That binds the whole of the operator's domain, so it is their proxy's to send.
  strictTransportSecurity: false,
});

export function fileRoutes() {
  const index = createRequire(import.meta.url).resolve('#page/index.html');
  const html = readFileSync(index, 'utf8');
  return new Hono()
    .get('/play', headers, (context) => context.html(html, 200, { 'cache-control': 'no-cache' }))
    .get('/play/', (context) => context.redirect('../play'))
    .get(
      '/play/assets/:name',
      headers,
      async (context, next) => {
        await next();
        // Each name holds a hash of its file.
        if (context.res.ok) context.header('cache-control', 'public, max-age=31536000, immutable');
      },
      serveStatic({
        root: `${dirname(index)}/assets`,
        rewriteRequestPath: (path) => basename(path),
        precompressed: true,
      }),
    );
}
