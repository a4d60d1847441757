/** A value that the browser keeps between visits. */
interface Stored<T> {
  get(): T;
  set(value: T): void;
}

/** It is part of every key. A change of form takes a new one, and must read what the old keys hold. */
const VERSION = 1;

/** The window's event for a value that could not be saved. */
export const STORAGE_FAILED = "storagefailed";

/** What could not be saved, because storage is full or forbidden, lasts until the page is closed. */
const unsaved = new Map<string, unknown>();

/** Keeps JSON in localStorage. What is missing, damaged or not `valid` reads as `fallback`. */
export function stored<T>(name: string, fallback: T, valid: (value: unknown) => boolean): Stored<T> {
  const key = `oddchess.v${VERSION}.${name}`;
  return {
    get() {
      if (unsaved.has(key)) return unsaved.get(key) as T;
      try {
        const value: unknown = JSON.parse(localStorage.getItem(key) ?? "null");
        return value !== null && valid(value) ? (value as T) : fallback;
      } catch {
        return fallback;
      }
    },
    set(value) {
      try {
        localStorage.setItem(key, JSON.stringify(value));
        unsaved.delete(key);
      } catch {
        unsaved.set(key, value);
        dispatchEvent(new Event(STORAGE_FAILED));
      }
    },
  };
}

/** A list in which a damaged entry costs no other. */
export function storedList<T>(name: string, valid: (entry: Partial<T> | null) => boolean): Stored<T[]> {
  const { get, set } = stored<T[]>(name, [], Array.isArray);
  return { get: () => get().filter(valid), set };
}
