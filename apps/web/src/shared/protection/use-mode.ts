import type { ProtectionMode } from '@mailwarden/validation';
import { trpc } from '../api/client.ts';

/** Undefined while loading, and with an upstream that does not tell. Others may switch it. */
export function useMode(): ProtectionMode | undefined {
  const { data } = trpc.generalSettings.getMode.useQuery(undefined, {
    staleTime: 60_000,
    refetchOnWindowFocus: true,
    retryOnMount: false,
  });
  return data?.mode;
}
