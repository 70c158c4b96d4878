import { useCallback } from 'react';
import { useRevalidator } from 'react-router';
import { reloadSession } from '../../shared/session/session.ts';

/** Asks the server for the session again. If there is one now, the route's guard moves on. */
export function useSessionCheck(): () => Promise<void> {
  const { revalidate } = useRevalidator();
  return useCallback(() => {
    reloadSession();
    return revalidate();
  }, [revalidate]);
}
