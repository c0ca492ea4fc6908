import { Hono } from 'hono';
import type { Routes } from '../chat/platform.ts';
import { addGameRoutes } from './api.ts';
import { cookiesFor } from './cookies.ts';
import { fileRoutes } from './files.ts';
import { createRouter, type WebDependencies } from './router.ts';
import { addSignInRoutes } from './sign-ins.ts';

/** Mounts the page and its API at `/play`, with and without the path of `publicUrl`, since a proxy may strip that. */
export function webRoutes(deps: WebDependencies, publicUrl: string): Routes {
  const address = new URL(publicUrl);
  const prefix = address.pathname.replace(/\/$/, '');
  const cookies = cookiesFor(address);
  const api = createRouter(deps, cookies);
  addSignInRoutes(api, deps, cookies);
  addGameRoutes(api, deps);

  const [routes, files]: [Routes, Hono] = [new Hono(), fileRoutes()];
  for (const path of new Set(['/', prefix || '/']))
    routes.basePath(path).route('/play/api', api.routes).route('/', files);
  for (const path of new Set(['/', prefix || '/', `${prefix}/`])) {
    routes.get(path, (context) => context.redirect(`${prefix}/play`));
  }
  return routes;
}
