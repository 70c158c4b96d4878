import type { OwnLinks } from '@mailwarden/analysis';
import { clickPath } from '@mailwarden/contracts';
import type { Db } from '../../../platform/database/database.ts';
import { listLinkKeys } from './store.ts';

/**
 * The prefix and keys of the workspace's rewritten links. Undefined without a public URL or a key.
 */
export async function readOwnLinks(
  db: Db,
  workspaceId: string,
  publicUrl: string | undefined,
): Promise<OwnLinks | undefined> {
  const keys = publicUrl ? await listLinkKeys(db, workspaceId) : [];
  return keys.length > 0 ? { prefix: new URL(clickPath, publicUrl).href, keys } : undefined;
}
