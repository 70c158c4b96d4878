import type { z } from 'zod';
import { createStore, type Store } from './store.ts';

type Area = 'localStorage' | 'sessionStorage';

const keyOf = (name: string): string => `mailwarden.${name}`;

/** Where a browser refuses storage, or has filled it, values last until the page is closed. */
const unsaved = new Map<string, string | null>();

function readText(area: Area, key: string): string | null {
  try {
    return unsaved.has(key) ? (unsaved.get(key) ?? null) : window[area].getItem(key);
  } catch {
    return null;
  }
}

function writeText(area: Area, key: string, text: string | null): void {
  try {
    if (text === null) window[area].removeItem(key);
    else window[area].setItem(key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
}

function parse<Value>(schema: z.ZodType<Value>, text: string | null): Value | undefined {
  try {
    return text === null ? undefined : schema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/**
 * A value in browser storage, which other tabs' changes reach too. What is absent or no longer
 * fits its schema reads as undefined, and setting undefined removes it.
 */
export function createStoredValue<Value>(
  area: Area,
  name: string,
  schema: z.ZodType<Value>,
): Store<Value | undefined> {
  const key = keyOf(name);
  const changes = createStore(undefined);
  let last: { text: string | null; value?: Value } = { text: null };
  window.addEventListener('storage', (event) => {
    if (event.key === key || event.key === null) changes.set(undefined);
  });

  return {
    subscribe: changes.subscribe,
    get() {
      const text = readText(area, key);
      // The same text gives the same object, which React relies on.
      if (text !== last.text) last = { text, value: parse(schema, text) };
      return last.value;
    },
    set(value) {
      writeText(area, key, value === undefined ? null : JSON.stringify(value));
      changes.set(undefined);
    },
  };
}

export function removeStoredValue(area: Area, name: string): void {
  writeText(area, keyOf(name), null);
}

export function clearSessionStorage(): void {
  try {
    sessionStorage.clear();
  } catch {
    // Treat unavailable storage as empty.
  }
}
