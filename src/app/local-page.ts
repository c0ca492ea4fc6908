import type { Page } from '../chat/command.ts';
import type { Monitor } from '../chat/monitor.ts';
import type { Game } from '../sessions/index.ts';
import type { RunningServer } from './server.ts';

const HOST = '127.0.0.1';
/** 9673 spells WORD on a phone's keypad. A fixed port lets an open page carry on when `play --web` is restarted. */
const USUAL_PORT = 9673;
const ANY_PORT = 0;

/** The web page of the terminal game. Its server starts only when the player asks for a link. */
export function localPage({ sessions, now }: Game, monitor: Monitor): Page & Pick<RunningServer, 'stop'> {
  let serving: RunningServer | undefined;

  async function start(): Promise<RunningServer> {
    const [{ serve }, { webRoutes }] = await Promise.all([import('./server.ts'), import('../web/index.ts')]);
    // A cookie is named after the port that was asked for, so games on spare ports leave no pile of cookies behind.
    const routesOn = (port: number) => webRoutes({ sessions, now, monitor }, `http://${HOST}:${port}`);
    const listen = (port: number) => serve({ host: HOST, port }, [routesOn(port)], monitor);
    return listen(USUAL_PORT).catch((error) =>
      error.code === 'EADDRINUSE' ? listen(ANY_PORT) : Promise.reject(error),
    );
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
