import { ApiError } from '@mailwarden/contracts';
import { type AuditSubject, recordEvent } from '../../platform/audit.ts';
import type { Db } from '../../platform/database/database.ts';
import { lockConnections } from './connection-store.ts';
import { findMailbox, saveReportMailbox } from './mailbox-store.ts';

export async function changeReportMailbox(
  tx: Db,
  editor: AuditSubject,
  address: string | null,
): Promise<void> {
  const { workspaceId } = editor;
  await lockConnections(tx, workspaceId);
  const isUnknown =
    address !== null && !(await findMailbox(tx, workspaceId, { address }))?.connectionId;
  if (isUnknown) throw new ApiError('NOT_FOUND', 'address');
  const before = (await findMailbox(tx, workspaceId, { isReportMailbox: true }))?.address ?? null;
  if (before === address) return;
  await saveReportMailbox(tx, workspaceId, address);
  const change = { before: { address: before }, after: { address } };
  await recordEvent(tx, editor, 'mailboxes.reportMailboxChanged', change);
}
