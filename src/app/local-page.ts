import type { Page } from '../chat/command.ts';
import type { Monitor } from '../chat/monitor.ts';
import type { Game } from '../sessions/index.ts';
import type { Serving } from './server.ts';

const HOST = '127.0.0.1';
/** WORD on a keypad. With the port unchanged, an open page carries on when `play --web` is run again. */
const USUAL_PORT = 9673;
const ANY_PORT = 0;

/** The terminal game's page. Nothing listens until somebody asks for a link. */
export function localPage({ sessions, now }: Game, monitor: Monitor): Page & Pick<Serving, 'stop'> {
  let serving: Serving | undefined;

  async function start(): Promise<Serving> {
    const [{ serve }, { webRoutes }] = await Promise.all([import('./server.ts'), import('../web/index.ts')]);
    const on = (port: number) => serve({ host: HOST, port }, [webRoutes({ sessions, now, monitor })], monitor);
    return on(USUAL_PORT).catch((error) => (error.code === 'EADDRINUSE' ? on(ANY_PORT) : Promise.reject(error)));
  }

  return {
    isLocal: true,
    async address() {
      serving ??= await start();
      return `http://${HOST}:${serving.port}`;
    },
    stop: async () => serving?.stop(),
  };
}
