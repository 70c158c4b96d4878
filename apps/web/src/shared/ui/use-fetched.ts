import { useEffect, useEffectEvent, useState } from 'react';
import { showErrorToast } from './toasts.ts';

/** Fetches code when it is first wanted. Not `lazy`: a failed fetch would take the page down with it. */
export function useFetched<Module>(
  load: () => Promise<Module>,
  isWanted: boolean,
  onFailure?: () => void,
): Module | undefined {
  const [fetched, setFetched] = useState<Module>();
  const fail = useEffectEvent(() => {
    showErrorToast();
    onFailure?.();
  });
  useEffect(() => {
    if (isWanted) load().then(setFetched, fail);
  }, [load, isWanted]);
  return fetched;
}
