import type { LinkReason, UrlSettings } from '@mailwarden/contracts';
import type { LinkReportStatus, LinkVerdict, VisitStatus } from '@mailwarden/domain';
import type { Generated } from 'kysely';
import type { Json, Position } from '../../platform/database/columns.ts';
export interface LinkColumns {
  workspaceId: string;
  /** Null if the email had already left the log. */
  emailId: string | null;
  url: string;
  domain: string;
  subject: string;
  fromAddress: string;
  foldedSubject: string;
  foldedFrom: string;
}

interface LogColumns {
  id: Generated<string>;
  position: Position;
}

declare module '../../platform/database/tables.ts' {
  interface Tables {
    urlSettings: { workspaceId: string; version: number; settings: Json<UrlSettings> };

    /** Never deleted, and not sealed: links in people's mail must outlast any change of secret. */
    linkKeys: {
      id: Generated<number>;
      workspaceId: string;
      secret: string;
      createdAt: Generated<Date>;
    };

    timeOfClick: LinkColumns &
      LogColumns & {
        clickedAt: Date;
        recipient: string;
        verdict: LinkVerdict;
        reason: LinkReason | null;
        status: VisitStatus;
        isIsolated: Generated<boolean>;
        ip: string | null;
      };

    /** Links that their recipients have reported. */
    remoteIsolation: LinkColumns &
      LogColumns & {
        reportedAt: Date;
        reporter: string;
        /** The link is malicious while one of these is an indicator. */
        observables: string[];
        /** The last decision of a person. It shows only when it is `safe`. */
        status: LinkReportStatus;
        judgedBy: string | null;
      };
  }
}
