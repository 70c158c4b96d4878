import type { DeliveryFailure, ScheduleFields } from '@mailwarden/contracts';
import type { Generated } from 'kysely';
import type { NullableJson } from '../../platform/database/columns.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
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
}
