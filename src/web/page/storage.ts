// What the browser keeps. Some are set to refuse all storage, and the game must still be played there.

type Store = 'sessionStorage' | 'localStorage';

export function recall<T>(store: Store, key: string): T | undefined {
  try {
    return JSON.parse(window[store].getItem(`wordtrail ${key}`) ?? 'null') ?? undefined;
  } catch (error) {
    console.warn(error);
    return undefined;
  }
}

export function remember(store: Store, key: string, value: unknown): void {
  try {
    window[store].setItem(`wordtrail ${key}`, JSON.stringify(value));
  } catch (error) {
    console.warn(error);
  }
}
