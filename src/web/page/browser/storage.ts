// Browser storage that never throws, because the game must still work in a browser that blocks storage.

type Store = 'sessionStorage' | 'localStorage';

const PREFIX = 'wordtrail ';

function tryStorage<T>(store: Store, work: (storage: Storage) => T): T | undefined {
  try {
    return work(window[store]);
  } catch (error) {
    console.warn(error);
    return undefined;
  }
}

export const readStored = <T>(store: Store, key: string): T | undefined =>
  tryStorage(store, (storage) => JSON.parse(storage.getItem(PREFIX + key) ?? 'null')) ?? undefined;

/** Returns whether the browser stored the value. */
export const writeStored = (store: Store, key: string, value: unknown): boolean =>
  tryStorage(store, (storage) => {
    storage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  }) ?? false;

export const deleteStored = (store: Store, key: string): void =>
  tryStorage(store, (storage) => storage.removeItem(PREFIX + key));

/** Lists the keys in local storage that begin with `start`. */
export const storedKeys = (start: string): string[] =>
  (tryStorage('localStorage', Object.keys) ?? [])
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice(PREFIX.length));
