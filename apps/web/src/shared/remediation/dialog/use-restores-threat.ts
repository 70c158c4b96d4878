import { isThreat } from '@mailwarden/validation';
import { trpc } from '../../api/client.ts';
import type { UndoOrder } from '../order.ts';

/**
 * Whether an undo would give a threat back. A remediation keeps the verdict that it began with,
 * which is often corrected only once the mail has been pulled, so a message is asked too.
 */
export function useRestoresThreat({ remediation, result }: UndoOrder): boolean {
  const results = trpc.remediations.listResults.useQuery(
    { id: remediation.id, perPage: 1 },
    { enabled: !result },
  );
  const id = (result ?? results.data?.items[0])?.emailId ?? '';
  const { data: email } = trpc.emails.get.useQuery({ id }, { enabled: id !== '' });
  const isThreatNow = email !== undefined && isThreat(email.verdict);
  return result && email ? isThreatNow : isThreatNow || isThreat(remediation.verdict);
}
