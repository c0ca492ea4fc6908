import type { Context, MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';

type Handler = (context: Context) => Response | Promise<Response>;

/** Limits a body's size. Hono's `bodyLimit` opens a stream, which is slow, so a small Content-Length skips it. */
export function limitBody(maxSize: number, onError: Handler): MiddlewareHandler {
  const measure = bodyLimit({ maxSize, onError });
  return (context, next) => {
    const isSmall = context.req.method === 'GET' || Number(context.req.header('content-length')) <= maxSize;
    return isSmall ? next() : measure(context, next);
  };
}
