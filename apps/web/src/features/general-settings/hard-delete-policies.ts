import { type PolicyName, policyNames, policySections } from '@mailwarden/domain';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { client } from '../../shared/api/client.ts';

async function listHardDeletePolicies(): Promise<PolicyName[]> {
  const sections = await Promise.all(
    policySections.map((section) => client.emailProtection.get.query({ section })),
  );
  return policyNames.filter((name) =>
    sections.some(({ policies }) => policies[name]?.action === 'hardDelete'),
  );
}

/** The policies that would begin to hard-delete mail. They are refetched on each use. */
export function useHardDeletePolicies(enabled: boolean): UseQueryResult<PolicyName[]> {
  return useQuery({
    queryKey: ['hardDeletePolicies'],
    queryFn: listHardDeletePolicies,
    enabled,
    gcTime: 0,
  });
}
