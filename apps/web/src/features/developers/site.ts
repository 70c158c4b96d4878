import { useAccess } from '../../shared/session/access.ts';

/** The values that are filled into the examples. */
export interface Site {
  url: string;
  workspaceId: string;
}

export function useSite(): Site {
  return { url: window.location.origin, workspaceId: useAccess().session.workspaceId };
}
