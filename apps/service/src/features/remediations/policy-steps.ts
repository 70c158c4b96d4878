import type { FolderRole } from '@mailwarden/contracts';
import type { MailAction } from '@mailwarden/validation';
import type { Db } from '../../platform/database/database.ts';
import type { RecordedEmail } from '../emails/store.ts';
import type { MailboxArrival } from '../mailboxes/reading/ingest.ts';
import type { StoredMailbox } from '../mailboxes/store.ts';
import { insertSteps } from './step-store.ts';
import { findByRequest, insertRemediation, lockRemediations } from './store.ts';
import { describeEmail } from './target-store.ts';

/** Automation never makes a message easier to find than its provider or its reader left it, unless told to. */
export function isOutOfReach(action: MailAction, role: FolderRole): boolean {
  if (role === 'trash') return action !== 'hardDelete';
  if (role === 'spam') return action === 'move' || action === 'moveToSpam';
  return role === 'inbox' && action === 'moveToInbox';
}

function isCalledFor(
  { isNew, found, analysis }: MailboxArrival,
  { action, isProtected }: RecordedEmail,
): boolean {
  if (!isNew || !isProtected || action === 'noAction' || isOutOfReach(action, found.role))
    return false;
  return action !== 'stripAttachment' || analysis.message.attachments.length > 0;
}

/** Policies act once, on first arrival. Each has one remediation an hour, which its messages join. */
export async function planPolicySteps(
  tx: Db,
  { workspaceId, isReportMailbox }: StoredMailbox,
  added: Map<MailboxArrival, RecordedEmail>,
): Promise<void> {
  const hour = new Date().toISOString().slice(0, 13);
  const byRequest = new Map<string, RecordedEmail[]>();
  for (const [arrival, email] of added) {
    if (isReportMailbox || !isCalledFor(arrival, email)) continue;
    const requestId = ['policy', hour, email.decidedBy, email.action, email.destination].join(' ');
    byRequest.set(requestId, [...(byRequest.get(requestId) ?? []), email]);
  }

  for (const [requestId, emails] of byRequest) {
    const [first] = emails;
    if (!first) continue;
    await lockRemediations(tx, workspaceId);
    const { id, action, destination, decidedBy: causeDetail } = first;
    const what = {
      origin: 'policy',
      cause: 'policy',
      causeDetail,
      action,
      destination,
      requestId,
    } as const;
    const ref =
      (await findByRequest(tx, workspaceId, requestId)) ??
      (await insertRemediation(tx, workspaceId, {
        ...(await describeEmail(tx, workspaceId, id)),
        ...what,
      }));
    await insertSteps(tx, ref, emails);
  }
}
