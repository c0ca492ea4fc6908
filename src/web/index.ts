import { Hono } from 'hono';
import type { Routes } from '../chat/platform.ts';
import { apiRoutes, type WebDependencies } from './api.ts';
import { fileRoutes } from './files.ts';

/** The page and its calls, all under `/play`. A proxy may pass the public address's own path on, or take it off. */
export function webRoutes(deps: WebDependencies, publicPath = '/'): Routes {
  const routes: Routes = new Hono();
  const [api, files] = [apiRoutes(deps), fileRoutes()];
  for (const path of new Set(['/', publicPath])) routes.basePath(path).route('/play/api', api).route('/', files);
  return routes;
}
