import type { ProtectionSuggestions } from '@mailwarden/contracts';
import { client } from '../../shared/api/client.ts';
import { toFailure } from '../../shared/api/failure.ts';

/** Adds to the protected domains and people as they are now, so that nothing is lost or repeated. */
export async function protectSuggested(
  suggested: ProtectionSuggestions,
  retries = 2,
): Promise<void> {
  const { version, domains, people } = await client.generalSettings.get.query();
  const addresses = new Set(people.map(({ address }) => address));
  try {
    await client.generalSettings.update.mutate({
      version,
      domains: [...new Set([...domains, ...suggested.domains])],
      people: [...people, ...suggested.people.filter(({ address }) => !addresses.has(address))],
    });
  } catch (error) {
    if (retries === 0 || toFailure(error).code !== 'EDIT_CONFLICT') throw error;
    await protectSuggested(suggested, retries - 1);
  }
}
