import type { FolderRole } from '@mailwarden/contracts';
import type { RemediationAction } from '@mailwarden/validation';
import type { Db } from '../../platform/database/database.ts';
import type { LoggedArrival, StoredMailbox } from '../mailboxes/index.ts';
import type { RecordedEmail } from '../messages/index.ts';
import { insertActions } from './action-store.ts';
import {
  findByRequest,
  insertRemediation,
  lockRemediations,
  type NewRemediation,
} from './store.ts';
import { describeEmail } from './target-store.ts';

/** Automation never makes a message easier to find than its provider or its reader left it, unless told to. */
export function isOutOfReach(action: RemediationAction, role: FolderRole): boolean {
  if (role === 'trash') return action !== 'hardDelete';
  if (role === 'spam') return action === 'move' || action === 'moveToSpam';
  return role === 'inbox' && action === 'moveToInbox';
}

function isCalledFor({ isNew, role, analysis, email }: LoggedArrival): boolean {
  const { action, isProtected } = email;
  if (!isNew || !isProtected || action === 'noAction' || isOutOfReach(action, role)) return false;
  return action !== 'stripAttachment' || analysis.message.attachments.length > 0;
}

type Routine = Pick<NewRemediation, 'action' | 'destination' | 'causeDetail' | 'isAboutLinks'>;

/** What is done to new mail by rule has one remediation an hour, which its messages join. */
export async function joinHourlyRemediation(
  tx: Db,
  workspaceId: string,
  routine: Routine,
  emails: RecordedEmail[],
): Promise<void> {
  const [first] = emails;
  if (!first) return;
  const hour = new Date().toISOString().slice(0, 13);
  const requestId = ['policy', hour, routine.causeDetail, routine.action, routine.destination].join(
    ' ',
  );
  const what = { ...routine, origin: 'policy', cause: 'policy', requestId } as const;
  await lockRemediations(tx, workspaceId);
  const ref =
    (await findByRequest(tx, workspaceId, requestId)) ??
    (await insertRemediation(tx, workspaceId, {
      ...(await describeEmail(tx, workspaceId, first.id)),
      ...what,
    }));
  await insertActions(tx, ref, emails);
}

/** Policies act once, on first arrival. */
export async function planPolicyActions(
  tx: Db,
  { workspaceId, isReportMailbox }: StoredMailbox,
  arrivals: LoggedArrival[],
): Promise<void> {
  if (isReportMailbox) return;
  const due = arrivals.filter(isCalledFor).map(({ email }) => email);
  // One batch is decided under one set of rules, so a ground has one action.
  for (const { decidedBy, action, destination } of new Map(
    due.map((email) => [email.decidedBy, email]),
  ).values()) {
    const emails = due.filter((email) => email.decidedBy === decidedBy);
    await joinHourlyRemediation(
      tx,
      workspaceId,
      { action, destination, causeDetail: decidedBy },
      emails,
    );
  }
}
