import { loadTexts } from '../i18n/language.ts';
import { useFetched } from '../ui/use-fetched.ts';
import type * as tools from './tools/index.ts';

export type Tools = typeof tools;

async function loadTools(): Promise<Tools> {
  const [module] = await Promise.all([import('./tools/index.ts'), loadTexts('investigation')]);
  return module;
}

/** Loads the explorer's tools on demand, since most users only read the first rows. */
export function useTools(isWanted: boolean, onFailure?: () => void): Tools | undefined {
  return useFetched(loadTools, isWanted, onFailure);
}
