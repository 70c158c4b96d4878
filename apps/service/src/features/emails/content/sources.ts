import { contentHash } from '@mailwarden/analysis';
import { ApiError } from '@mailwarden/contracts';
import type { Connector } from '../../../mailbox/connector.ts';
import type { Db } from '../../../platform/database/database.ts';
import { readSources } from '../../../platform/source-store.ts';
import { isBlockListed } from '../../allow-block-list/block-listed.ts';
import { readItem } from '../../mailboxes/read-item.ts';
import { findStoredEmail, listPlaces, type StoredEmail } from './store.ts';

export interface OpenedEmail extends StoredEmail {
  bytes: Buffer;
}

/** The one way to the bytes of a logged message. It audits nothing: its callers do. */
export interface Sources {
  /** @throws {ApiError} NOT_FOUND, EMAIL_BLOCK_LISTED or EMAIL_DELETED. */
  open(workspaceId: string, emailId: string): Promise<OpenedEmail>;
}

export function createSources({ db, connector }: { db: Db; connector: Connector }): Sources {
  async function readFromMailbox(workspaceId: string, email: StoredEmail): Promise<Buffer | null> {
    const keys = new Set((await listPlaces(db, workspaceId, email)).map(({ key }) => key));
    const mailboxes = await connector.mailboxes(workspaceId);
    const mailbox = mailboxes.find(({ address }) => address === email.recipient);
    for (const key of keys) {
      const item = await mailbox?.find(key);
      const bytes = item && (await readItem(item));
      // A key may have passed to another message since the mailbox was last read.
      if (bytes && contentHash(bytes) === email.contentHash) return bytes;
    }
    return null;
  }

  async function readImported(workspaceId: string, hash: string): Promise<Buffer | undefined> {
    return (await readSources(db, workspaceId, [hash])).get(hash);
  }

  return {
    async open(workspaceId, emailId) {
      const email = await findStoredEmail(db, workspaceId, emailId);
      if (!email) throw new ApiError('NOT_FOUND');
      if (await isBlockListed(db, workspaceId, emailId)) throw new ApiError('EMAIL_BLOCK_LISTED');

      const bytes =
        email.source === 'import'
          ? await readImported(workspaceId, email.contentHash)
          : await readFromMailbox(workspaceId, email);
      if (!bytes) throw new ApiError('EMAIL_DELETED');
      return { ...email, bytes };
    },
  };
}
