import { Hono } from 'hono';
import type { Routes } from '../chat/platform.ts';
import { apiRoutes, type WebDependencies } from './api.ts';
import { fileRoutes } from './files.ts';

/** Mounts the page and its API at `/play`, with and without `publicPath`, since a proxy may strip that prefix. */
export function webRoutes(deps: WebDependencies, publicPath = '/'): Routes {
  const routes: Routes = new Hono();
  const [api, files] = [apiRoutes(deps), fileRoutes()];
  for (const path of new Set(['/', publicPath])) routes.basePath(path).route('/play/api', api).route('/', files);
  return routes;
}
