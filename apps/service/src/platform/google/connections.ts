import type { Db } from '../database/database.ts';
import type { Secrets } from '../secrets.ts';
import type { ServiceAccountKey } from './key-file.ts';
import { GoogleError } from './request.ts';
import { createServiceAccount, type ServiceAccount } from './service-account.ts';

export interface GoogleConnection {
  account: ServiceAccount;
  /** The user impersonated to read the directory. A mailbox is read as its owner. */
  adminEmail: string;
}

/** The one service account of each workspace, for whatever calls Google on its behalf. */
export interface GoogleConnections {
  /** The result caches its access tokens, so keep it to reuse them. */
  open(workspaceId: string): Promise<GoogleConnection | null>;
  save(tx: Db, workspaceId: string, key: ServiceAccountKey, adminEmail: string): Promise<void>;
  remove(tx: Db, workspaceId: string): Promise<void>;
}

export const keyPurpose = (workspaceId: string): string => `service account of ${workspaceId}`;

export function createGoogleConnections(
  db: Db,
  secrets: Secrets,
  tokenUrl: string,
): GoogleConnections {
  function openKey(sealed: string, workspaceId: string): string {
    try {
      return secrets.open(sealed, keyPurpose(workspaceId));
    } catch (cause) {
      throw new GoogleError('secretUnusable', '', { cause });
    }
  }

  return {
    async open(workspaceId) {
      const row = await db
        .selectFrom('googleConnections')
        .selectAll()
        .where('workspaceId', '=', workspaceId)
        .executeTakeFirst();
      if (!row) return null;
      const key = { ...row, privateKey: openKey(row.privateKey, workspaceId) };
      return { account: createServiceAccount(key, tokenUrl), adminEmail: row.adminEmail };
    },

    async save(tx, workspaceId, key, adminEmail) {
      const privateKey = secrets.seal(key.privateKey, keyPurpose(workspaceId));
      const row = { ...key, privateKey, adminEmail };
      await tx
        .insertInto('googleConnections')
        .values({ workspaceId, ...row })
        .onConflict((conflict) => conflict.column('workspaceId').doUpdateSet(row))
        .execute();
    },

    async remove(tx, workspaceId) {
      await tx.deleteFrom('googleConnections').where('workspaceId', '=', workspaceId).execute();
    },
  };
}
