import type { Person } from '@mailwarden/analysis';
import type { AddOnName, EmailFindings, LicenseState, Role } from '@mailwarden/contracts';
import type { FraudType, Language, MailProblem, Verdict } from '@mailwarden/validation';
import type { ColumnType, Generated } from 'kysely';

/** Written as JSON text, since `pg` would send an array as a PostgreSQL array. */
type Json<Value> = ColumnType<Value, string, string>;

/** The tables as the latest migration leaves them. Kysely maps the names to snake case. */
export interface Tables {
  workspaces: {
    id: Generated<string>;
    name: string;
    isSample: Generated<boolean>;
    domains: Generated<string[]>;
    people: Json<Person[]>;
    licenseState: Generated<LicenseState>;
    addOns: Generated<AddOnName[]>;
    createdAt: Generated<Date>;
  };
  users: {
    id: Generated<string>;
    email: string;
    displayName: string;
    passwordHash: string;
    landingWorkspaceId: string;
    createdAt: Generated<Date>;
  };
  memberships: { userId: string; workspaceId: string; role: Role };
  sessions: {
    tokenHash: string;
    userId: string;
    workspaceId: string;
    language: Language;
    createdAt: Generated<Date>;
    expiresAt: Date;
  };
  signInAttempts: { key: string; attempts: number; expiresAt: Date };
  events: {
    id: Generated<string>;
    workspaceId: string;
    occurredAt: Date;
    action: string;
    actor: string | null;
    ip: string | null;
    details: Json<Record<string, unknown>>;
  };
  sources: { workspaceId: string; hash: string; gzipped: Uint8Array; createdAt: Generated<Date> };
  emails: {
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
  imports: {
    id: Generated<string>;
    workspaceId: string;
    filename: string;
    upload: Generated<'receiving' | 'complete' | 'interrupted'>;
    total: Generated<number>;
    added: Generated<number>;
    duplicates: Generated<number>;
    failed: Generated<number>;
    startedAt: Generated<Date>;
    lastReceivedAt: Generated<Date>;
  };
  /** Messages that are stored and wait for their analysis. */
  importItems: {
    workspaceId: string;
    importId: string;
    batch: number;
    position: number;
    hash: string;
  };
  importFailures: { workspaceId: string; importId: string; position: number; code: MailProblem };
  mailboxes: {
    id: Generated<string>;
    workspaceId: string;
    address: string;
    revision: string | null;
  };
  /** What has been seen in a mailbox, and where it is now. */
  mailboxItems: {
    workspaceId: string;
    mailboxId: string;
    key: string;
    folder: string;
    contentHash: string | null;
    problem: MailProblem | null;
  };
  sampleDays: { workspaceId: string; day: string; deliveredUntil: Date };
}
