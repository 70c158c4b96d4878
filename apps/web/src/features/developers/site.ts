import { useAccess } from '../../shared/session/access.ts';

/** What the examples are filled with. */
export interface Site {
  url: string;
  workspaceId: string;
}

export function useSite(): Site {
  return { url: window.location.origin, workspaceId: useAccess().session.workspaceId };
}
