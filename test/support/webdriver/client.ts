// A client for the few commands of W3C WebDriver that the tests use. See https://www.w3.org/TR/webdriver2/.
import { writeFileSync } from 'node:fs';

/** WebDriver's codes for keys that type no character. */
export const KEYS = { Enter: '\uE007', Escape: '\uE00C' };
/** The property in which WebDriver gives an element's id. */
const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf';

/** A point in the viewport, in CSS pixels. */
export interface Point {
  x: number;
  y: number;
}

export type Session = Awaited<ReturnType<typeof openSession>>;

async function send<Value>(method: string, url: string, body?: object): Promise<Value> {
  const response = await fetch(url, {
    method,
    headers: { 'content-type': 'application/json' },
    body: body && JSON.stringify(body),
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${method} ${url} failed with "${value.error}": ${value.message}`);
  return value;
}

/** Whether the driver at this address has started, and can open a browser. */
export const isReady = (driver: string): Promise<boolean> =>
  send<{ ready: boolean }>('GET', `${driver}/status`).then(
    ({ ready }) => ready,
    () => false,
  );

/** Has the driver at this address open a browser. */
export async function openSession(driver: string, capabilities: object) {
  const { sessionId } = await send<{ sessionId: string }>('POST', `${driver}/session`, {
    capabilities: { alwaysMatch: capabilities },
  });
  const session = `${driver}/session/${sessionId}`;
  const post = <Value = void>(path: string, body: object = {}) => send<Value>('POST', `${session}/${path}`, body);
  const act = (device: object) => post('actions', { actions: [device] });

  return {
    /** Resolves once the document has loaded, which may be before the page has drawn its board. */
    goTo: (url: string) => post('url', { url }),
    resize: (width: number, height: number) => post('window/rect', { width, height }),

    /** Runs a function in the page, where it sees only its arguments. The arguments and the result must be JSON. */
    run: <Args extends unknown[], Result>(script: (...args: Args) => Result, ...args: Args) =>
      post<Awaited<Result>>('execute/sync', { script: `return (${script})(...arguments);`, args }),

    /** Fails if nothing matches the selector yet, or if another element covers the match. */
    async click(selector: string) {
      const element = await post<Record<string, string>>('element', { using: 'css selector', value: selector });
      await post(`element/${element[ELEMENT]}/click`);
    },

    /** Presses the mouse's button at the first point, moves through the rest, and releases the button. */
    drag(points: Point[]) {
      const [start, ...moves] = points.map(({ x, y }) => ({
        type: 'pointerMove',
        x: Math.round(x),
        y: Math.round(y),
        duration: 0,
      }));
      const actions = [start, { type: 'pointerDown', button: 0 }, ...moves, { type: 'pointerUp', button: 0 }];
      return act({ type: 'pointer', id: 'mouse', parameters: { pointerType: 'mouse' }, actions });
    },

    /** Presses and releases a key for each character. `KEYS` has the characters for other keys. */
    type(text: string) {
      const actions = [...text].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value })));
      return act({ type: 'key', id: 'keyboard', actions });
    },

    /** Saves the viewport as a PNG file. */
    async screenshot(path: string) {
      writeFileSync(path, await send<string>('GET', `${session}/screenshot`), 'base64');
    },

    close: () => send('DELETE', session),
  };
}
