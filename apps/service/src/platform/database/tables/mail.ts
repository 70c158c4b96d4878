import type { MailProblem } from '@mailwarden/validation';
import type { Generated } from 'kysely';

export interface MailTables {
  sources: { workspaceId: string; hash: string; gzipped: Uint8Array; createdAt: Generated<Date> };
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
