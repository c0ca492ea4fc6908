// Serves the page's HTML, manifest and assets, which `scripts/bundle-page.ts` builds.
import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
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
    manifestSrc: SELF,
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

const MANIFEST_HEADERS = { 'content-type': 'application/manifest+json', 'cache-control': 'no-cache' };

export function fileRoutes() {
  const indexPath = createRequire(import.meta.url).resolve('#page/index.html');
  const html = readFileSync(indexPath, 'utf8');
  const readManifest = () => readFile(`${dirname(indexPath)}/manifest.webmanifest`, 'utf8');
  const root = `${dirname(indexPath)}/assets`;
  const assets = serveStatic({ root, rewriteRequestPath: (path) => basename(path), precompressed: true });
  return new Hono()
    .get('/play', securityHeaders, (context) => context.html(html, 200, { 'cache-control': 'no-cache' }))
    .get('/play/', (context) => context.redirect('../play'))
    .get('/play/manifest.webmanifest', securityHeaders, async (context) =>
      context.body(await readManifest(), 200, MANIFEST_HEADERS),
    )
    .get('/play/assets/:name', securityHeaders, cacheForEver, assets);
}
