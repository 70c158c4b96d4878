import type { RemediationHold, RemediationRow } from '@mailwarden/contracts';
import { decide, defang, keysOfOrigin, type Rules, type Treatment } from '@mailwarden/validation';
import { recordEvent, systemIn } from '../../../platform/audit.ts';
import type { Db } from '../../../platform/database/database.ts';
import { readRules } from '../../policy/index.ts';
import { insertActions } from '../action-store.ts';
import { isOutOfReach } from '../policy-actions.ts';
import { insertRemediation } from '../store.ts';
import { describeEmail } from '../target-store.ts';
import type { Delivered } from './store.ts';

/** One indicator in mail from more domains than this is more likely a common service than an attack. */
const mostSenders = 10;

type Pull = Delivered & Treatment;

function toPull(email: Delivered, rules: Rules): Pull[] {
  const { autoRemediation, destination, ...decision } = decide(email, rules);
  const action = decision.action === 'hardDelete' ? 'moveToTrash' : decision.action;
  const isIdle =
    action === 'noAction' ||
    action === 'moveToInbox' ||
    (action === 'stripAttachment' && !email.hasAttachments);
  const isInReach = email.roles.some((role) => !isOutOfReach(action, role));
  return autoRemediation && !isIdle && isInReach ? [{ ...email, action, destination }] : [];
}

function hasManySenders(pulls: Pull[]): boolean {
  const senders = new Map<string, Set<string>>();
  for (const { indicators, senderDomain } of pulls) {
    for (const value of indicators)
      senders.set(value, (senders.get(value) ?? new Set()).add(senderDomain));
  }
  return [...senders.values()].some(({ size }) => size > mostSenders);
}

function findHold(pulls: Pull[], { mode }: Rules, limit: number): RemediationHold | null {
  if (pulls.length > limit) return 'tooMany';
  if (hasManySenders(pulls)) return 'manySenders';
  return mode === 'monitoring' ? 'monitoring' : null;
}

function causeOf(
  [first]: Pull[],
  emailId: string | null,
): Pick<RemediationRow, 'cause' | 'causeDetail'> {
  if (emailId) return { cause: 'confirmedThreat', causeDetail: emailId };
  return { cause: 'indicator', causeDetail: defang(first?.indicators[0] ?? '') };
}

/** Starts or proposes one remediation for each action that the policies call for. Under `lockRemediations`. */
export async function pullThreats(
  tx: Db,
  { workspaceId, emailId }: { workspaceId: string; emailId: string | null },
  threats: Delivered[],
  limit: number,
): Promise<void> {
  const rules = await readRules(tx, workspaceId, threats.flatMap(keysOfOrigin));
  const pulls = threats.flatMap((email) => toPull(email, rules));
  // Over those that are proposed already too, so that latecomers do not slip past the brake.
  const hold = findHold(pulls, rules, limit);

  let left = pulls.filter(({ isSettled }) => !isSettled);
  const events: Record<string, unknown>[] = [];
  for (let [first] = left; first; [first] = left) {
    const { id, action, destination } = first;
    const isAlike = (pull: Pull): boolean =>
      pull.action === action && pull.destination === destination;
    const group = left.filter(isAlike);
    left = left.filter((pull) => !isAlike(pull));

    const email = await describeEmail(tx, workspaceId, id);
    const what = { action, destination, hold, ...causeOf(group, emailId) };
    const ref = await insertRemediation(tx, workspaceId, { ...email, ...what, origin: 'auto' });
    await insertActions(tx, ref, group, hold ? 'proposed' : 'pending');
    events.push({ remediationId: ref.id, ...what, subject: email.subject, messages: group.length });
  }
  const event = hold ? 'remediations.proposed' : 'remediations.started';
  for (const details of events) await recordEvent(tx, systemIn(workspaceId), event, details);
}
