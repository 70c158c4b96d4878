import type { Workspace } from '@mailwarden/contracts';
import { trpc } from '../api/client.ts';
import { showErrorToast } from '../ui/toasts.ts';
import { useAccess } from './access.ts';
import { enterOtherWorkspace } from './leave.ts';

interface Workspaces {
  /** Empty while loading, and with an upstream that does not list workspaces. */
  all: Workspace[];
  current: Workspace | undefined;
  enter(workspaceId: string): void;
}

export function useWorkspaces(): Workspaces {
  const { session } = useAccess();
  const { data: all = [] } = trpc.workspaces.list.useQuery(undefined, {
    staleTime: Number.POSITIVE_INFINITY,
    retryOnMount: false,
  });
  const { mutate } = trpc.workspaces.switch.useMutation({
    onSuccess: enterOtherWorkspace,
    onError: showErrorToast,
  });
  return {
    all,
    current: all.find(({ id }) => id === session.workspaceId),
    enter: (workspaceId) => mutate({ workspaceId }),
  };
}
