import { useLayoutEffect } from 'react';
import { createStore, type Store } from '../storage/store.ts';

export const titleOverride = createStore<string | null>(null);
export const isFullPage = createStore(false);

function useOverride<Value>(store: Store<Value>, value: Value, usual: Value): void {
  useLayoutEffect(() => {
    store.set(value);
    return () => store.set(usual);
  }, [store, value, usual]);
}

/** Replaces the route's own title while the calling component is shown. */
export function usePageTitle(title: string): void {
  useOverride(titleOverride, title, null);
}

/** Gives the page the whole area, without margins or a greatest width, while it is shown. */
export function useFullPage(): void {
  useOverride(isFullPage, true, false);
}
