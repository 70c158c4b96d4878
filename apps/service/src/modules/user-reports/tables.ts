import type { Forwarded } from '@mailwarden/analysis';
import type { ClusterState, ReporterKind } from '@mailwarden/domain';
import type { Generated } from 'kysely';
import type { NullableJson, Position } from '../../platform/database/columns.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    /** A cluster of reports. */
    reportedEmails: {
      id: Generated<string>;
      workspaceId: string;
      position: Position;
      reportedAt: Date;
      emailId: string | null;
      subject: string;
      fromAddress: string;
      foldedSubject: string;
      foldedFrom: string;
      /** Only `closed` counts. The others are derived from the copies. */
      status: Generated<ClusterState>;
      remediationId: string | null;
    };

    emailReports: {
      id: Generated<string>;
      workspaceId: string;
      clusterId: string;
      emailId: string | null;
      /** The forwarded message's details, kept until a logged email matches. */
      unmatched: NullableJson<Forwarded>;
      reporter: string;
      reportedBy: ReporterKind;
      filedAt: Generated<Date>;
      reportedAt: Date;
    };
  }
}
