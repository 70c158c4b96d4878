import { isPublicMailProvider, parseProtectedDomain } from '@mailwarden/validation';
import type { Actor } from '../../../platform/actor.ts';
import type { Db } from '../../../platform/database/database.ts';
import { listAddressEndings } from './mailbox-address-store.ts';

/** The domains of the connected mailboxes. A public provider's domain is not the workspace's. */
export async function listMailboxDomains(db: Db, workspaceId: string): Promise<string[]> {
  const domains = (await listAddressEndings(db, workspaceId))
    .map((ending) => parseProtectedDomain(ending))
    .flatMap((entry) => (typeof entry === 'string' ? [] : entry.value));
  return [...new Set(domains)].filter((domain) => !isPublicMailProvider(domain));
}

/** The domains that no indicator may cover: the protected ones, and those of the mailboxes. */
export async function listOwnDomains(
  db: Db,
  { workspaceId, domains }: Pick<Actor, 'workspaceId' | 'domains'>,
): Promise<string[]> {
  return [...domains, ...(await listMailboxDomains(db, workspaceId))];
}
