import { client } from '../../shared/api/client.ts';
import { toFailure } from '../../shared/api/failure.ts';

/** Adds a name to the trusted relays as they are now, so that nobody's change is lost or repeated. */
export async function trustServer(server: string, retries = 2): Promise<void> {
  const { version, trustedRelays } = await client.generalSettings.get.query();
  if (trustedRelays.includes(server)) return;
  try {
    await client.generalSettings.update.mutate({
      version,
      trustedRelays: [...trustedRelays, server],
    });
  } catch (error) {
    if (retries === 0 || toFailure(error).code !== 'EDIT_CONFLICT') throw error;
    await trustServer(server, retries - 1);
  }
}
