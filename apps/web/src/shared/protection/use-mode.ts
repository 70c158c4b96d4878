import type { ProtectionMode } from '@mailwarden/domain';
import { trpc } from '../api/client.ts';

/**
 * The protection mode, which other users may change. Undefined while loading, or if the upstream
 * lacks it.
 */
export function useMode(): ProtectionMode | undefined {
  const { data } = trpc.generalSettings.getMode.useQuery(undefined, {
    staleTime: 60_000,
    refetchOnWindowFocus: true,
    retryOnMount: false,
  });
  return data?.mode;
}
