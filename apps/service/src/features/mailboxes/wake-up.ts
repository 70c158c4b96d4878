import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from '@mailwarden/server';
import { type Db, inTransaction } from '../../platform/database/database.ts';
import { type MailboxRef, wakeMailboxes } from './store.ts';

const gatheringMs = 50;

/** A mail server tells of each message of a bulk change. What comes together makes one commit. */
export function createWakeUp({
  db,
  logger,
  onWake,
}: {
  db: Db;
  logger: Logger;
  onWake(): void;
}): (mailbox: MailboxRef) => void {
  const gathered = new Map<string, Set<string>>();

  async function flush(workspaceId: string, ids: Set<string>): Promise<void> {
    while (ids.size > 0) {
      await sleep(gatheringMs, undefined, { ref: false });
      const some = [...ids];
      ids.clear();
      // If it fails, their next poll comes all the same.
      await inTransaction(db, (tx) => wakeMailboxes(tx, workspaceId, some)).then(
        onWake,
        (err: unknown) => logger.warn({ err, workspaceId }, 'cannot wake mailboxes'),
      );
    }
    gathered.delete(workspaceId);
  }

  return ({ workspaceId, id }) => {
    if (gathered.get(workspaceId)?.add(id)) return;
    const ids = new Set([id]);
    gathered.set(workspaceId, ids);
    void flush(workspaceId, ids);
  };
}
