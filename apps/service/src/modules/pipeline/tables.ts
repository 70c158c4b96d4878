import type { MailProblem } from '@mailwarden/validation';
import type { Generated } from 'kysely';

declare module '../../platform/database/tables.ts' {
  interface Tables {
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
  }
}
