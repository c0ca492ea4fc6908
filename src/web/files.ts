// Serves the page's HTML and assets, which `scripts/bundle-page.ts` builds.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname } from 'node:path';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono, type MiddlewareHandler } from 'hono';
import { secureHeaders } from 'hono/secure-headers';

const [SELF, NONE] = [["'self'"], ["'none'"]];

const securityHeaders = secureHeaders({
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
  // HSTS applies to the operator's whole domain, so it is left to the operator's proxy.
  strictTransportSecurity: false,
});

/** An asset's name includes a hash of its content, so a browser can cache the asset for ever. */
const cacheForEver: MiddlewareHandler = async (context, next) => {
  await next();
  if (context.res.ok) context.header('cache-control', 'public, max-age=31536000, immutable');
};

export function fileRoutes() {
  const indexPath = createRequire(import.meta.url).resolve('#page/index.html');
  const html = readFileSync(indexPath, 'utf8');
  const root = `${dirname(indexPath)}/assets`;
  const assets = serveStatic({ root, rewriteRequestPath: (path) => basename(path), precompressed: true });
  return new Hono()
    .get('/play', securityHeaders, (context) => context.html(html, 200, { 'cache-control': 'no-cache' }))
    .get('/play/', (context) => context.redirect('../play'))
    .get('/play/assets/:name', securityHeaders, cacheForEver, assets);
}
