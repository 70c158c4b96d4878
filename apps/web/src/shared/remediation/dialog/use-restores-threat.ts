import { isThreat } from '@mailwarden/domain';
import { trpc } from '../../api/client.ts';
import type { UndoOrder } from '../order.ts';

/**
 * Whether an undo would restore a threat. A remediation keeps its original verdict, which is often
 * corrected after the mail was pulled, so the message's current verdict is checked too.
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
