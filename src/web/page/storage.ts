// Browser storage that never throws, because the game must still work in a browser that blocks storage.

type Store = 'sessionStorage' | 'localStorage';

export function readStored<T>(store: Store, key: string): T | undefined {
  try {
    return JSON.parse(window[store].getItem(`wordtrail ${key}`) ?? 'null') ?? undefined;
  } catch (error) {
    console.warn(error);
    return undefined;
  }
}

export function writeStored(store: Store, key: string, value: unknown): void {
  try {
    window[store].setItem(`wordtrail ${key}`, JSON.stringify(value));
  } catch (error) {
    console.warn(error);
  }
}
