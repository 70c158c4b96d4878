import { z } from 'zod';
import { type Store, useStore } from '../storage/store.ts';
import { createStoredValue } from '../storage/stored.ts';

const schemes = ['light', 'dark'] as const;
export type ColourScheme = (typeof schemes)[number];

const saved = createStoredValue('localStorage', 'colourScheme', z.enum(schemes));
const systemPrefersDark = matchMedia('(prefers-color-scheme: dark)');

/** The saved choice, else the operating system's. The page applies the same rule before we load. */
const colourScheme: Store<ColourScheme> = {
  get: () => saved.get() ?? (systemPrefersDark.matches ? 'dark' : 'light'),
  set: saved.set,
  subscribe(listener) {
    const unsubscribe = saved.subscribe(listener);
    systemPrefersDark.addEventListener('change', listener);
    return () => {
      unsubscribe();
      systemPrefersDark.removeEventListener('change', listener);
    };
  },
};

export function toggleColourScheme(): void {
  colourScheme.set(colourScheme.get() === 'dark' ? 'light' : 'dark');
}

export function useColourScheme(): ColourScheme {
  return useStore(colourScheme);
}
