import { useEffect, useEffectEvent, useState } from 'react';
import { loadTexts } from '../i18n/language.ts';
import { showErrorToast } from '../ui/toasts.ts';
import type * as tools from './tools/index.ts';

export type Tools = typeof tools;

/**
 * Most visits only read the first rows, so the rest of the explorer is fetched when it is first
 * wanted. Not `lazy`: a failed fetch would take the page down with it.
 */
export function useTools(isWanted: boolean, onFailure?: () => void): Tools | undefined {
  const [fetched, setFetched] = useState<Tools>();
  const fail = useEffectEvent(() => {
    showErrorToast();
    onFailure?.();
  });
  useEffect(() => {
    if (!isWanted) return;
    Promise.all([import('./tools/index.ts'), loadTexts('investigation')]).then(
      ([module]) => setFetched(module),
      fail,
    );
  }, [isWanted]);
  return fetched;
}
