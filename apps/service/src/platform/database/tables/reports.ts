import type { DeliveryFailure, ScheduleFields } from '@mailwarden/contracts';
import type { Generated } from 'kysely';
import type { NullableJson } from './json.ts';

export interface ReportTables {
  /** Kept by triggers on `emails`. */
  threatTotals: { workspaceId: string; facet: 'to' | 'from'; value: string; count: number };
  /** Kept by triggers on `emails` and `mailboxItems`, at the commit. */
  inboxThreats: { workspaceId: string; contentHash: string; recipient: string; receivedAt: Date };
  reportSchedules: ScheduleFields & {
    id: Generated<string>;
    workspaceId: string;
    createdAt: Generated<Date>;
    /** Of the latest edition that is not owed. A day, so that a change of zone repeats none. */
    settledDay: string;
    attempts: Generated<number>;
    retryAt: Date | null;
    sentAt: Date | null;
    failure: NullableJson<DeliveryFailure>;
  };
}
