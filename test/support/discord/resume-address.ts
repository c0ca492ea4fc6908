// Discord resumes a session at another address than the one where it began, and either can fail without the other.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { type WebSocket, WebSocketServer } from 'ws';

/**
 * An HTTP status for the upgrade; a refused connection; no answer to the upgrade; a websocket that never says Hello;
 * or one that says Hello and then ignores the resume.
 */
export type ResumeFault = number | 'refuse' | 'hang' | 'no-hello' | 'no-answer';

export class ResumeAddress {
  /** Connections that reached this address, whatever came of them. */
  tries = 0;
  fault?: ResumeFault;
  readonly #server = createServer();
  readonly #wss = new WebSocketServer({ noServer: true });
  readonly #tcpSockets = new Set<Socket>();
  #port?: number;

  constructor(connect: (socket: WebSocket) => void) {
    this.#server.on('connection', (socket) => {
      this.#tcpSockets.add(socket);
      socket.on('error', () => socket.destroy()).on('close', () => this.#tcpSockets.delete(socket));
    });
    this.#server.on('upgrade', (request, tcp, head) => {
      const { fault } = this;
      this.tries++;
      if (fault === 'hang') return;
      if (typeof fault === 'number') return void tcp.end(`HTTP/1.1 ${fault} Injected\r\ncontent-length: 0\r\n\r\n`);
      this.#wss.handleUpgrade(request, tcp, head, (socket) => {
        socket.on('error', () => socket.terminate());
        if (fault === 'no-answer') socket.send(JSON.stringify({ op: 10, d: { heartbeat_interval: 41_250 } }));
        else if (fault !== 'no-hello') connect(socket);
      });
    });
  }

  async start(): Promise<void> {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
    this.#port = (this.#server.address() as AddressInfo).port;
  }

  async stop(): Promise<void> {
    const closed = new Promise((resolve) => this.#server.close(resolve));
    for (const socket of this.#tcpSockets) socket.destroy();
    await closed;
  }

  /** The fault lasts for good. */
  async fail(fault: ResumeFault): Promise<void> {
    this.fault = fault;
    if (fault === 'refuse') await this.stop();
  }

  get url(): string {
    if (!this.#port) throw new Error('await start() first');
    return `ws://127.0.0.1:${this.#port}`;
  }

  get sockets(): WebSocket[] {
    return [...this.#wss.clients].filter((socket) => socket.readyState === socket.OPEN);
  }
}
