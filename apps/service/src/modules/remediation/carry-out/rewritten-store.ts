import { sql } from 'kysely';
import type { Db } from '../../../platform/database/database.ts';
import type { MailboxRef } from '../../mailboxes/index.ts';
import { changeActions } from '../action-store.ts';
import type { RemediationRef } from '../store.ts';
import type { PendingAction } from './store.ts';

export async function saveRewritten(
  tx: Db,
  { workspaceId, id: mailboxId }: MailboxRef,
  { contentHash, emailId, messageId, arrivedAt: receivedAt }: PendingAction,
): Promise<void> {
  await tx
    .insertInto('rewrittenMessages')
    .values({ workspaceId, mailboxId, contentHash, emailId, messageId, receivedAt })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function forgetRewritten(
  tx: Db,
  { workspaceId, id }: MailboxRef,
  hashes: string[],
): Promise<void> {
  if (hashes.length === 0) return;
  await sql`delete from rewritten_messages
    where workspace_id = ${workspaceId} and mailbox_id = ${id} and content_hash = any(${hashes})`.execute(
    tx,
  );
}

/** Whether the message's links are rewritten, and have not been put back since. */
export async function isRewritten(
  db: Db,
  { workspaceId, id: mailboxId }: MailboxRef,
  contentHash: string,
): Promise<boolean> {
  const message = db
    .selectFrom('rewrittenMessages')
    .where((eb) => eb.and({ workspaceId, mailboxId, contentHash }));
  return (await message.select('emailId').executeTakeFirst()) !== undefined;
}

/** The hash of the stored source from which this copy's links were rewritten. */
export async function findRewrittenFrom(
  db: Db,
  { workspaceId, id: mailboxId }: MailboxRef,
  copyHash: string,
): Promise<string | null> {
  const copy = db
    .selectFrom('replacements')
    .where((eb) => eb.and({ workspaceId, mailboxId, copyHash }));
  return (await copy.select('rewrittenFrom').executeTakeFirst())?.rewrittenFrom ?? null;
}

export async function findRunningRestoration(
  db: Db,
  workspaceId: string,
): Promise<string | undefined> {
  const running = db
    .selectFrom('remediations')
    .where((eb) => eb.and({ workspaceId, action: 'restoreLinks', status: 'pending' }));
  return (await running.select('id').executeTakeFirst())?.id;
}

/**
 * Inserts an action for each rewritten message in a connected mailbox, even one no longer logged.
 */
export async function insertRestoringActions(
  tx: Db,
  { workspaceId, id }: RemediationRef,
): Promise<void> {
  await changeActions(
    tx,
    workspaceId,
    sql`insert into message_actions as message_action (workspace_id, remediation_id, mailbox_id, email_id, content_hash,
          message_id, received_at, recipient, folded_recipient, from_address, folded_from, subject, folded_subject, status)
        select message.workspace_id, ${id}, mailbox_id, email_id, message.content_hash,
          message_id, message.received_at, address, address, coalesce(from_address, ''), coalesce(folded_from, ''),
          coalesce(subject, ''), coalesce(folded_subject, ''), 'pending'
        from rewritten_messages as message
          join mailboxes on mailboxes.id = mailbox_id and connection_id is not null
          left join emails on emails.id = email_id
        where message.workspace_id = ${workspaceId}`,
  );
}
