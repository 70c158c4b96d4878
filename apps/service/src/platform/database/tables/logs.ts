import type { EmailFindings, LogName } from '@mailwarden/contracts';
import type {
  FraudType,
  GapCause,
  LowPriorityClass,
  MailAction,
  Period,
  SpamLevel,
  Verdict,
} from '@mailwarden/validation';
import type { ColumnType, Generated } from 'kysely';
import type { Json } from './json.ts';
import type { DecisionColumns } from './protection.ts';

/** A place in a log's order of recording: see `platform/logs/clock.ts`. */
export type Position = ColumnType<never, number, number>;

/** What the mail log is searched by: see `platform/logs/searchable.ts`. */
export interface EmailSearchColumns {
  foldedSubject: string;
  foldedFrom: string;
  foldedFromName: string;
  foldedVia: string | null;
  foldedDomain: string;
  foldedRecipient: string;
  foldedMessageId: string;
  /** The links' destinations, an empty line, and the written forms that differ from them. */
  foldedUrls: string;
  foldedFilenames: string;
  foldedHashes: string;
  pairs: number[];
}

interface EmailColumns {
  id: Generated<string>;
  workspaceId: string;
  position: Position;
  contentHash: string;
  recipient: string;
  source: 'import' | 'mailbox';
  receivedAt: Date;
  subject: string;
  fromAddress: string;
  fromName: string;
  via: string | null;
  clientIp: string | null;
  size: number;
  verdict: Verdict;
  fraudType: FraudType | null;
  spamLevel: SpamLevel | null;
  lowPriorityClass: LowPriorityClass | null;
  /** What the workspace's settings called for on arrival. */
  action: MailAction;
  attachmentHashes: string[];
  unscanned: GapCause[];
}

export interface LogTables {
  logClocks: { workspaceId: string; log: LogName; position: Position };
  events: {
    id: Generated<string>;
    workspaceId: string;
    position: Position;
    occurredAt: Date;
    action: string;
    actor: string | null;
    ip: string | null;
    details: Json<Record<string, unknown>>;
    foldedActor: string;
    foldedDetails: string;
  };
  emails: EmailColumns & EmailSearchColumns & DecisionColumns;
  emailFindings: { emailId: string; findings: Json<EmailFindings> };
  /** Kept by triggers on `emails`. */
  emailCounts: { workspaceId: string; slot: Date; verdict: Verdict; count: number };
  savedSearches: {
    id: Generated<string>;
    workspaceId: string;
    userId: string;
    log: LogName;
    name: string;
    query: string;
    period: Period;
  };
  preferences: { userId: string; timeZone: string | null };
}
