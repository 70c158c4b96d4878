import type { EmailFindings } from '@mailwarden/contracts';
import type {
  FraudType,
  LowPriorityClass,
  MailAction,
  RemediationStatus,
  SpamLevel,
  Verdict,
} from '@mailwarden/validation';
import type { Generated } from 'kysely';
import type { Json } from './json.ts';
import type { DecisionColumns } from './protection.ts';

export interface LogTables {
  events: {
    id: Generated<string>;
    workspaceId: string;
    occurredAt: Date;
    action: string;
    actor: string | null;
    ip: string | null;
    details: Json<Record<string, unknown>>;
  };
  emails: DecisionColumns & {
    id: Generated<string>;
    workspaceId: string;
    contentHash: string;
    recipient: string;
    source: 'import' | 'mailbox';
    receivedAt: Date;
    subject: string;
    fromAddress: string;
    fromName: string;
    clientIp: string | null;
    verdict: Verdict;
    fraudType: FraudType | null;
    spamLevel: SpamLevel | null;
    lowPriorityClass: LowPriorityClass | null;
    /** What the workspace's settings called for on arrival. */
    action: MailAction;
    remediation: Generated<RemediationStatus>;
    attachmentHashes: string[];
    findings: Json<EmailFindings>;
    foldedSubject: string;
    foldedFrom: string;
    foldedFromName: string;
    foldedDomain: string;
    foldedRecipient: string;
    foldedMessageId: string;
    foldedUrls: string[];
    foldedFilenames: string[];
  };
}
